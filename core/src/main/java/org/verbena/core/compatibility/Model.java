package org.verbena.core.compatibility;

/** What judges a pair that neither axioms nor instances decide. */
public enum Model {
    /** The networks, the hierarchy and broad kinds together: a probability under equal priors, true from .5. */
    COMBINED,
    /** The network for two concepts: its output from 0 to 1, true from .5. It does not judge relations. */
    DISCOMP,
    /** The network for a subject and a relation: its margin, true from 0. It does not judge two concepts. */
    DRCOMP,
    /** The cosine of the names' vectors, true from .3. */
    COSINE
}
