package org.verbena.fuseki.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.verbena.store.VerbenaException;

/** The parameters in an address. */
final class QueryString {
    private QueryString() {}

    static Optional<String> value(@Nullable String query, String name) {
        try {
            return Arrays.stream(query == null ? new String[0] : query.split("&"))
                    .filter(pair -> pair.startsWith(name + "="))
                    .map(pair -> URLDecoder.decode(pair.substring(name.length() + 1), UTF_8))
                    .filter(value -> !value.isEmpty())
                    .findFirst();
        } catch (IllegalArgumentException e) {
            throw new VerbenaException("The parameter '" + name + "' has a broken % escape.", e);
        }
    }
}
