package org.verbena.functions;

import java.time.Duration;
import java.util.concurrent.Future;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.engine.Timeouts;
import org.apache.jena.sparql.engine.Timeouts.Timeout;
import org.apache.jena.sparql.engine.binding.Binding;
import org.apache.jena.sparql.modify.UpdateEngine;
import org.apache.jena.sparql.modify.UpdateEngineFactory;
import org.apache.jena.sparql.modify.UpdateEngineMain;
import org.apache.jena.sparql.modify.UpdateSink;
import org.apache.jena.sparql.util.Context;
import org.jspecify.annotations.Nullable;
import org.verbena.store.Cancellation;
import org.verbena.store.dataset.LexicalData;

/**
 * Applies {@code arq:updateTimeout} to the updates of a dataset that has the functions. Jena 5.6.0 and 6.2.0 miscount
 * the time that is left after an update's first WHERE, and give every later one 0 ms. So the time-out is hidden from
 * Jena's engine, and one alarm covers the whole update.
 */
public final class UpdateTimeout implements UpdateEngineFactory {
    @Override
    public boolean accept(DatasetGraph dataset, @Nullable Context context) {
        return context != null && LexicalData.in(context).isPresent();
    }

    @Override
    public UpdateEngine create(DatasetGraph dataset, Binding input, Context context) {
        return new TimedEngine(new UpdateEngineMain(dataset, input, context), context);
    }

    /** Jena 6 calls this method instead. Its engine has a constructor that Jena 5 lacks. */
    public UpdateEngine create(DatasetGraph dataset, Context context) throws ReflectiveOperationException {
        return new TimedEngine(
                UpdateEngineMain.class
                        .getConstructor(DatasetGraph.class, Context.class)
                        .newInstance(dataset, context),
                context);
    }

    private static final class TimedEngine implements UpdateEngine {
        private static final long NO_LIMIT = -1;

        private final UpdateEngine engine;
        private final Context context;
        private final Timeout timeout;
        private @Nullable Future<?> alarm;

        TimedEngine(UpdateEngine engine, Context context) {
            this.engine = engine;
            this.context = context;
            this.timeout = Timeouts.extractUpdateTimeout(context);
        }

        @Override
        public void startRequest() {
            if (timeout.hasOverallTimeout()) {
                Timeouts.setUpdateTimeout(context, new Timeout(timeout.initialTimeoutMillis(), NO_LIMIT));
                alarm = Cancellation.setAfter(
                        Duration.ofMillis(timeout.overallTimeoutMillis()), Context.getOrSetCancelSignal(context));
            }
            engine.startRequest();
        }

        @Override
        public UpdateSink getUpdateSink() {
            return engine.getUpdateSink();
        }

        @Override
        public void finishRequest() {
            if (alarm != null) {
                alarm.cancel(false);
                Timeouts.setUpdateTimeout(context, timeout);
            }
            engine.finishRequest();
        }
    }
}
