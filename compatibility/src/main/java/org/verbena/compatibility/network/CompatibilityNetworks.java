package org.verbena.compatibility.network;

import org.verbena.store.model.ModelInput;
import org.verbena.store.model.ModelKind;
import org.verbena.store.model.ModelOutput;

/** The two networks of one store, or of the base model. */
public record CompatibilityNetworks(Discomp discomp, Drcomp drcomp) {
    public static final ModelKind<CompatibilityNetworks> KIND = new ModelKind<>(
            "compatibility-networks",
            CompatibilityNetworks.class,
            CompatibilityNetworks::write,
            CompatibilityNetworks::read);

    public static CompatibilityNetworks read(ModelInput in) {
        return new CompatibilityNetworks(new Discomp(Weights.read(in)), new Drcomp(Weights.read(in)));
    }

    public void write(ModelOutput out) {
        discomp.weights().write(out);
        drcomp.weights().write(out);
    }
}
