package org.verbena.compatibility;

/** Whether two terms fit. An axiom scores 0 or 1; {@link Model} says what a model's score is. */
public record Judgement(double score, boolean verdict, Reason reason) {
    static final Judgement RULED_IN = new Judgement(1, true, Reason.AXIOM);
    static final Judgement RULED_OUT = new Judgement(0, false, Reason.AXIOM);
}
