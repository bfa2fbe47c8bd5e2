package org.verbena.training.compatibility.evaluation;

/** Verdicts against labels. As in the paper, the task is to detect the incompatible pairs, so they are the positives. */
record Confusion(int caught, int missed, int falseAlarms, int passed) {
    static final Confusion EMPTY = new Confusion(0, 0, 0, 0);

    static Confusion of(boolean compatible, boolean verdict) {
        return compatible
                ? new Confusion(0, 0, verdict ? 0 : 1, verdict ? 1 : 0)
                : new Confusion(verdict ? 0 : 1, verdict ? 1 : 0, 0, 0);
    }

    Confusion plus(Confusion more) {
        return new Confusion(
                caught + more.caught, missed + more.missed, falseAlarms + more.falseAlarms, passed + more.passed);
    }

    int total() {
        return caught + missed + falseAlarms + passed;
    }

    double precision() {
        return (double) caught / (caught + falseAlarms);
    }

    double recall() {
        return (double) caught / (caught + missed);
    }

    double f() {
        return 2.0 * caught / (2 * caught + missed + falseAlarms);
    }

    double specificity() {
        return (double) passed / (passed + falseAlarms);
    }

    double accuracy() {
        return (double) (caught + passed) / total();
    }

    double balancedAccuracy() {
        return (recall() + specificity()) / 2;
    }

    /** The accuracy of always giving the commoner label. */
    double majority() {
        return (double) Math.max(caught + missed, passed + falseAlarms) / total();
    }
}
