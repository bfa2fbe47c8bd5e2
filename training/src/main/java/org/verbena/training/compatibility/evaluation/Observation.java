package org.verbena.training.compatibility.evaluation;

/** The signals of one labelled pair, and its label from 0 to 1. */
record Observation(boolean relation, double[] signals, double target) {}
