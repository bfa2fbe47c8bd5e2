package org.verbena.training.vectors;

import org.bytedeco.openblas.global.openblas;

/** The native library behind Smile's matrices. */
public final class Blas {
    private Blas() {}

    /** One thread is fastest at our sizes, and sums in the same order on every run. */
    public static void useOneThread() {
        openblas.blas_set_num_threads(1);
    }
}
