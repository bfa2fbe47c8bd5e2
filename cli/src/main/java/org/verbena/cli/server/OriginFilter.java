package org.verbena.cli.server;

import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.web.HttpSC;

/** Refuses requests from other sites' pages. The user's own browser runs those, so they can reach a loopback address. */
final class OriginFilter implements Filter {
    private final Set<String> hosts;
    private final Set<String> origins;

    OriginFilter(ServerOptions options) {
        hosts = Stream.concat(
                        Stream.of(ServerOptions.LOOPBACK, "127.0.0.1", "::1", options.host()),
                        options.allowedHosts().stream())
                .map(OriginFilter::plainHost)
                .collect(Collectors.toSet());
        origins = options.allowedOrigins().stream()
                .map(origin -> StringUtils.stripEnd(origin, "/").toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }

    @Override
    public void doFilter(ServletRequest anyRequest, ServletResponse anyResponse, FilterChain chain)
            throws IOException, ServletException {
        HttpServletRequest request = (HttpServletRequest) anyRequest;
        HttpServletResponse response = (HttpServletResponse) anyResponse;
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader("X-Frame-Options", "SAMEORIGIN");
        String origin = request.getHeader("Origin");
        if (!isOwnHost(request)) {
            refuse(response, "This server does not answer to that host name. Allow it with --allow-host.");
        } else if (origin == null ? !isEmbeddedElsewhere(request) : isOwnOrigin(origin, request)) {
            chain.doFilter(request, response);
        } else if (origin != null && origins.contains(origin) && !isAdministration(request)) {
            share(origin, request, response, chain);
        } else {
            refuse(response, "A page from another origin may not use this. Allow it to query with --allow-origin.");
        }
    }

    /** Without credentials, so that a browser never lends a page the password it remembers. */
    private static void share(
            String origin, HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        response.setHeader("Access-Control-Allow-Origin", origin);
        if (request.getMethod().equals("OPTIONS")) {
            response.setHeader("Access-Control-Allow-Methods", "GET, POST");
            response.setHeader("Access-Control-Allow-Headers", "Accept, Content-Type");
            response.setStatus(HttpSC.NO_CONTENT_204);
        } else if (request.getHeader("Authorization") != null) {
            refuse(response, "A page from another origin may not write here.");
        } else {
            chain.doFilter(request, response);
        }
    }

    private boolean isOwnHost(HttpServletRequest request) {
        String host = plainHost(request.getServerName());
        return hosts.contains(host) || host.equals(plainHost(request.getLocalAddr()));
    }

    /** The scheme is not compared, as a proxy in front may speak HTTPS. */
    private static boolean isOwnOrigin(String origin, HttpServletRequest request) {
        return StringUtils.substringAfter(origin, "://").equalsIgnoreCase(request.getHeader("Host"));
    }

    /** A script or image element sends no {@code Origin}. A link that the user follows is let in. */
    private static boolean isEmbeddedElsewhere(HttpServletRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        return site != null
                && !site.equals("same-origin")
                && !site.equals("none")
                && !"document".equals(request.getHeader("Sec-Fetch-Dest"));
    }

    private static boolean isAdministration(HttpServletRequest request) {
        return request.getServletPath().startsWith("/$/");
    }

    private static String plainHost(String host) {
        return StringUtils.strip(host, "[]").toLowerCase(Locale.ROOT);
    }

    private static void refuse(HttpServletResponse response, String message) {
        Refusals.send(response, HttpSC.FORBIDDEN_403, message);
    }
}
