package org.verbena.fuseki.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.servlet.http.HttpServletRequest;
import java.security.MessageDigest;
import java.util.Base64;
import org.apache.jena.riot.web.HttpNames;
import org.apache.jena.web.HttpSC;
import org.jspecify.annotations.Nullable;
import org.verbena.fuseki.http.Exchange;
import org.verbena.fuseki.http.Refusal;

/** Lets a write through only with the password, and never from another site's page. */
public final class WriteGuard {
    /** Stands in for {@code Authorization}, which may be taken by the login to Fuseki itself. */
    private static final String OWN_HEADER = "Verbena-Authorization";

    private static final String SCHEME = "Basic ";

    private final byte @Nullable [] credentials;

    /** Without a password, every write is refused. */
    public WriteGuard(String user, @Nullable String password) {
        credentials = password == null ? null : Base64.getEncoder().encode((user + ":" + password).getBytes(UTF_8));
    }

    public boolean allowsWrites() {
        return credentials != null;
    }

    public void check(Exchange exchange) {
        HttpServletRequest request = exchange.request();
        if (isCrossOrigin(request)) {
            throw new Refusal(HttpSC.FORBIDDEN_403, "A page from another origin may not write here.");
        }
        if (credentials == null) {
            throw new Refusal(
                    HttpSC.FORBIDDEN_403,
                    "Writes are off. Start the server with VERBENA_PASSWORD set to turn them on.");
        }
        String own = request.getHeader(OWN_HEADER);
        if (matches(own == null ? request.getHeader(HttpNames.hAuthorization) : own)) {
            return;
        }
        if (own != null) {
            // A 401 would make the browser open its own dialog, or forget its login to Fuseki.
            throw new Refusal(HttpSC.FORBIDDEN_403, "That is not the password.");
        }
        exchange.response().setHeader(HttpNames.hWWWAuthenticate, "Basic realm=\"Verbena\", charset=\"UTF-8\"");
        throw new Refusal(HttpSC.UNAUTHORIZED_401, "A write needs the user 'verbena' and the server's password.");
    }

    private boolean matches(@Nullable String header) {
        return header != null
                && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                && MessageDigest.isEqual(
                        credentials, header.substring(SCHEME.length()).strip().getBytes(UTF_8));
    }

    /** Browsers send Sec-Fetch-Site only over HTTPS and loopback. It comes first, as a proxy may rewrite Host. */
    private static boolean isCrossOrigin(HttpServletRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        if (site != null) {
            return !site.equals("same-origin");
        }
        String origin = request.getHeader("Origin");
        return origin != null && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(request.getHeader("Host"));
    }
}
