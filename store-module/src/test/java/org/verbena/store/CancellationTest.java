package org.verbena.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.apache.jena.atlas.iterator.Iter;
import org.apache.jena.graph.Node;
import org.apache.jena.graph.Triple;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.verbena.store.dataset.UserData;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CancellationTest {
    private final Lazy<String> lazy = new Lazy<>();
    private final AtomicBoolean makersSignal = new AtomicBoolean();
    private final AtomicBoolean waitersSignal = new AtomicBoolean();
    private final AtomicBoolean mayFinish = new AtomicBoolean();

    @Test
    void aSearchOfTheDataStopsInTheMiddleAndTheThreadIsFreeAfterwards() {
        UserData data = new UserData(RDFParser.fromString("<urn:example:a> <urn:example:b> 1, 2 .", Lang.TURTLE)
                .toDatasetGraph());

        Cancellation.under(makersSignal, () -> {
            Iter<Triple> triples = data.find(Node.ANY, Node.ANY, Node.ANY);
            triples.next();
            makersSignal.set(true);
            assertThatThrownBy(triples::next).isInstanceOf(QueryCancelledException.class);
            return true;
        });

        assertThat(data.find(Node.ANY, Node.ANY, Node.ANY).count()).isEqualTo(2);
    }

    @Test
    void aWaiterGivesUpWithoutStoppingTheMaker() {
        CompletableFuture<String> maker = startMaking();
        CompletableFuture<String> waiter = request(waitersSignal, () -> "the waiter's");

        CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS).execute(() -> waitersSignal.set(true));
        assertThatThrownBy(waiter::join).hasCauseInstanceOf(QueryCancelledException.class);

        mayFinish.set(true);
        assertThat(maker.join()).isEqualTo("the maker's");
        assertThat(lazy.get(() -> "a later one")).isEqualTo("the maker's");
    }

    @Test
    void aWaiterTakesOverFromAMakerThatIsCancelled() {
        CompletableFuture<String> maker = startMaking();
        CompletableFuture<String> waiter = request(waitersSignal, () -> "the waiter's");

        makersSignal.set(true);

        assertThatThrownBy(maker::join).hasCauseInstanceOf(QueryCancelledException.class);
        assertThat(waiter.join()).isEqualTo("the waiter's");
    }

    private CompletableFuture<String> startMaking() {
        CompletableFuture<Boolean> begun = new CompletableFuture<>();
        CompletableFuture<String> maker = request(makersSignal, () -> {
            begun.complete(true);
            while (!mayFinish.get()) {
                Cancellation.check();
                LockSupport.parkNanos(1_000_000);
            }
            return "the maker's";
        });
        begun.join();
        return maker;
    }

    private CompletableFuture<String> request(AtomicBoolean signal, Supplier<String> making) {
        return CompletableFuture.supplyAsync(
                () -> Cancellation.under(signal, () -> lazy.get(making)), task -> new Thread(task).start());
    }
}
