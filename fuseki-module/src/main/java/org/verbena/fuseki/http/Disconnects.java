package org.verbena.fuseki.http;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.apache.jena.fuseki.main.FusekiServer;
import org.apache.jena.query.QueryCancelledException;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.ConnectionMetaData;
import org.eclipse.jetty.server.Server;
import org.verbena.store.Cancellation;
import org.verbena.store.VerbenaException;

/**
 * {@linkplain Cancellation Cancels} a request's work when its client hangs up. Jetty notices that only when it next
 * writes, so this class polls the socket. It can do so for plain HTTP/1 alone, not under TLS or HTTP/2.
 */
public final class Disconnects {
    private static final long POLL_MILLIS = 250;
    private static final ScheduledThreadPoolExecutor WATCHER = watcher();

    private Disconnects() {}

    /** The request's body must have been read: bytes that are read meanwhile could pass for the end of the stream. */
    public static <T> T cancelling(HttpServletRequest request, Supplier<T> work) {
        if (!request.getProtocol().startsWith("HTTP/1")) {
            return work.get();
        }
        Server jetty = FusekiServer.get(request.getServletContext()).getJettyServer();
        String connection = request.getServletConnection().getConnectionId();
        AtomicBoolean gone = new AtomicBoolean();
        AtomicBoolean signal = new AtomicBoolean();
        Future<?> watch = WATCHER.scheduleWithFixedDelay(
                () -> {
                    if (socket(jetty, connection).filter(Disconnects::hasEnded).isPresent()) {
                        gone.set(true);
                        signal.set(true);
                    }
                },
                POLL_MILLIS,
                POLL_MILLIS,
                TimeUnit.MILLISECONDS);
        try {
            return Cancellation.under(signal, work);
        } catch (VerbenaException e) {
            // The work cannot tell a hang-up from its own time-out, and would report that.
            throw gone.get() ? new QueryCancelledException() : e;
        } finally {
            watch.cancel(false);
        }
    }

    /** Found through the connectors, because Jetty's servlet classes differ between Fuseki 5 and 6. */
    private static Optional<SocketChannel> socket(Server jetty, String connection) {
        return Arrays.stream(jetty.getConnectors())
                .flatMap(connector -> connector.getConnectedEndPoints().stream())
                .filter(end -> end.getConnection() instanceof ConnectionMetaData data
                        && data.getId().equals(connection))
                .map(EndPoint::getTransport)
                .filter(SocketChannel.class::isInstance)
                .map(SocketChannel.class::cast)
                .findFirst();
    }

    /** A socket that is readable but holds no bytes has ended. Nothing is read, so a pipelined request stays whole. */
    private static boolean hasEnded(SocketChannel socket) {
        try (Selector selector = Selector.open()) {
            socket.register(selector, SelectionKey.OP_READ);
            return selector.selectNow() > 0 && socket.socket().getInputStream().available() == 0;
        } catch (IOException e) {
            return e instanceof ClosedChannelException;
        }
    }

    private static ScheduledThreadPoolExecutor watcher() {
        ScheduledThreadPoolExecutor watcher = new ScheduledThreadPoolExecutor(1, task -> {
            Thread thread = new Thread(task, "verbena-disconnects");
            thread.setDaemon(true);
            return thread;
        });
        watcher.setRemoveOnCancelPolicy(true);
        return watcher;
    }
}
