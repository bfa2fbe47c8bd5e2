package org.verbena.compatibility.network;

import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelKind;
import org.verbena.store.model.ModelOutput;

/** The two networks of one store, or of the base model. */
public record Networks(Discomp discomp, Drcomp drcomp) {
    public static final ModelKind<Networks> KIND =
            new ModelKind<>("compatibility-networks", Networks.class, Networks::write, Networks::read);

    public static Networks read(ModelInput in) {
        return new Networks(new Discomp(Weights.read(in)), new Drcomp(Weights.read(in)));
    }

    public void write(ModelOutput out) {
        discomp.weights().write(out);
        drcomp.weights().write(out);
    }
}
