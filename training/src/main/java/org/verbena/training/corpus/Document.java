package org.verbena.training.corpus;

import java.util.List;

/**
 * A piece of English text.
 *
 * @param entity the IRI of the entity it is about; empty if unknown
 * @param title what may name that entity; empty if it has none. A file may give several, one a line
 * @param source what an attestation cites: an IRI, or a file's name without its folder
 */
public record Document(String entity, String title, String source, String text) {
    /** The likeliest first. */
    public List<String> titles() {
        return title.lines().toList();
    }
}
