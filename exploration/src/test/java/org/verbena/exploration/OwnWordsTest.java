package org.verbena.exploration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.verbena.exploration.World.edge;
import static org.verbena.exploration.World.node;
import static org.verbena.exploration.World.term;

import org.junit.jupiter.api.Test;

/** A person's templates, nouns and conditions in the words of a query. */
class OwnWordsTest {
    private static final World WORLD = World.of("""
            PREFIX lex: <urn:verbena:lex#>
            :Book a owl:Class . :Treaty a owl:Class . :ada a :Person ; rdfs:label "Ada" .
            :editor a owl:ObjectProperty . :owner a owl:ObjectProperty . :author a owl:ObjectProperty .
            GRAPH <urn:verbena:curation> {
              [] lex:class :Book ; lex:phrase "tome" ; lex:frame lex:nounPP ; lex:head "tome" ;
                lex:direction lex:forward ; lex:verdict lex:accepted .
              [] lex:property :editor ; lex:phrase "{s} has had {o} at its helm" ;
                lex:direction lex:forward ; lex:verdict lex:accepted .
              [] lex:property :owner ; lex:phrase "As for {s}, {o} has it" ;
                lex:direction lex:forward ; lex:verdict lex:accepted .
              [] lex:property :author ; lex:phrase "was drafted by" ; lex:subjectClass :Treaty ;
                lex:direction lex:forward ; lex:verdict lex:accepted .
            }
            """, "owner: is owned by", "author: was written by");

    @Test
    void aTemplateThatIsAPredicateBecomesARelativeClause() {
        assertThat(text("Treaty", "editor")).contains("a treaty that has had Ada at its helm");
    }

    @Test
    void anyOtherTemplateGivesWayToTheNextPhrase() {
        assertThat(text("Treaty", "owner")).contains("a treaty owned by Ada");
    }

    @Test
    void nounsAndConditionsHold() {
        assertThat(text("Treaty", "author")).contains("a treaty drafted by Ada");
        assertThat(text("Book", "author")).contains("a tome written by Ada");
    }

    private static String text(String concept, String property) {
        return WORLD.text(node(concept, edge(property, term("ada"))));
    }
}
