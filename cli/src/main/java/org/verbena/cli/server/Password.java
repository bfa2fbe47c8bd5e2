package org.verbena.cli.server;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.atlas.lib.StrUtils;
import org.apache.jena.http.HttpLib;
import org.apache.jena.riot.web.HttpNames;
import org.apache.jena.web.HttpSC;
import org.verbena.fuseki.WorkbenchSettings;

/** What every write must bring, by HTTP Basic authentication. */
final class Password {
    private static final int RANDOM_BYTES = 12;

    private final String text;

    Password(String text) {
        this.text = text;
    }

    /** The one in the environment, or else a new one. */
    static Password forThisRun() {
        String given = System.getenv(WorkbenchSettings.PASSWORD_VARIABLE);
        if (StringUtils.isNotBlank(given)) {
            return new Password(given);
        }
        byte[] random = new byte[RANDOM_BYTES];
        new SecureRandom().nextBytes(random);
        return new Password(HexFormat.of().formatHex(random));
    }

    String text() {
        return text;
    }

    String header() {
        return HttpLib.basicAuth(WorkbenchSettings.USER, text);
    }

    /** Asks for the password, unless the request has it. */
    boolean admits(HttpServletRequest request, HttpServletResponse response) {
        String given = request.getHeader(HttpNames.hAuthorization);
        if (given != null && MessageDigest.isEqual(StrUtils.asUTF8bytes(header()), StrUtils.asUTF8bytes(given))) {
            return true;
        }
        response.setHeader(HttpNames.hWWWAuthenticate, "Basic realm=\"Verbena\", charset=\"UTF-8\"");
        Refusals.send(
                response,
                HttpSC.UNAUTHORIZED_401,
                "This needs the user 'verbena' and the password that 'verbena serve' printed.");
        return false;
    }
}
