package org.verbena.compatibility.network;

/**
 * The network for a subject concept and a relation: {@code w·relu(Ss + Rr + b) + d} over their frozen vectors, trained
 * with a hinge loss.
 *
 * @param weights S, R, b, w and d
 */
public record Drcomp(Weights weights) {
    public float[] encodeSubject(float[] vector) {
        return Weights.product(vector, weights.get(0));
    }

    public Code encodeRelation(float[] vector) {
        float[] sums = Weights.product(vector, weights.get(1));
        for (int i = 0; i < sums.length; i++) {
            sums[i] += weights.get(2)[i];
        }
        return new Code(sums, weights.get(3), weights.get(4)[0]);
    }

    /** One relation, ready to score subjects. */
    public record Code(float[] sums, float[] output, float bias) {
        /** The margin, which is positive where the relation suits the encoded subject. */
        public double score(float[] subject) {
            float sum = bias;
            for (int i = 0; i < output.length; i++) {
                sum += output[i] * Math.max(0, subject[i] + sums[i]);
            }
            return sum;
        }
    }
}
