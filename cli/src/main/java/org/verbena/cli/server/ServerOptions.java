package org.verbena.cli.server;

import java.time.Duration;
import java.util.List;
import java.util.Set;

/**
 * How a store is served.
 *
 * @param port 0 for any free one
 * @param host the address to listen on
 * @param allowedHosts further names that a request's {@code Host} may have
 * @param allowedOrigins the sites whose pages may query
 * @param timeout zero for none
 */
public record ServerOptions(
        int port,
        String host,
        List<String> allowedHosts,
        List<String> allowedOrigins,
        Set<Permission> permissions,
        Duration timeout) {
    public static final int DEFAULT_PORT = 3030;
    public static final int DEFAULT_TIMEOUT_SECONDS = 60;
    public static final String LOOPBACK = "localhost";

    /** The safe defaults. */
    public static ServerOptions onPort(int port) {
        return new ServerOptions(
                port, LOOPBACK, List.of(), List.of(), Set.of(), Duration.ofSeconds(DEFAULT_TIMEOUT_SECONDS));
    }

    /** What is off unless asked for. */
    public enum Permission {
        /** SPARQL Update, with the password. */
        UPDATE,
        /** Outbound SERVICE. */
        SERVICE
    }
}
