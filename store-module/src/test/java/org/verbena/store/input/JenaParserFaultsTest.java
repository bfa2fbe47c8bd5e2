package org.verbena.store.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.IllegalFormatCodePointException;
import org.apache.jena.graph.Graph;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFLanguages;
import org.apache.jena.riot.RDFParser;
import org.apache.jena.riot.RDFParserBuilder;
import org.junit.jupiter.api.Test;

/** Each test shows a fault of Jena's that we work around. When one fails, remove it and the workaround it names. */
class JenaParserFaultsTest {
    /** {@code TurtleFile.lacksLanguage}. */
    @Test
    void aLangStringNeedsNoTag() {
        String line = "<a:s> <a:p> \"a\"^^<http://www.w3.org/1999/02/22-rdf-syntax-ns#langString> .";
        assertThat(RDFParser.fromString(line, Lang.NT)
                        .errorHandler(new FirstError(0))
                        .toGraph()
                        .size())
                .isEqualTo(1);
    }

    /** {@code TurtleFile.StrictAtEnd}. */
    @Test
    void cutOffTurtlePasses() {
        assertThat(RDFParser.fromString("PREFIX : <a:> :c :p :Lon", Lang.TTL)
                        .toGraph()
                        .size())
                .isEqualTo(1);
    }

    /** Where {@code TurtleFile} catches this exception. */
    @Test
    void theMessageForAnEarlyEndCannotBePrinted() {
        assertThatThrownBy(RDFParser.fromString("<a:s> <a:p> '1'^^", Lang.TTL)::toGraph)
                .isInstanceOf(IllegalFormatCodePointException.class);
    }

    /** {@code JsonLdDocuments.refuseSecondDocument}. */
    @Test
    void aSecondJsonValueIsIgnored() {
        assertThat(RDFParser.fromString("{\"a:p\": 1} {\"a:p\": 2}", Lang.JSONLD)
                        .toGraph()
                        .size())
                .isEqualTo(1);
    }

    /** {@code JsonLdDocuments.refuseMalformedTerms}. */
    @Test
    void jsonLdTakesAMalformedRelativeIriForTheBase() {
        Graph graph = RDFParser.fromString("{\"@id\": \"a b\", \"a:p\": 1}", Lang.JSONLD)
                .base("http://e/base")
                .toGraph();
        assertThat(graph.find().next().getSubject().getURI()).isEqualTo("http://e/base");
    }

    /** {@code RdfFiles.base}. */
    @Test
    void jsonLdDropsStatementsUnderAPercentEncodedBase() {
        RDFParserBuilder parser = RDFParser.fromString("{\"@id\": \"#s\", \"a:p\": 1}", Lang.JSONLD);
        assertThat(parser.base("http://e/a_b").toGraph().size()).isEqualTo(1);
        assertThat(parser.base("http://e/a%20b").toGraph().size()).isZero();
    }

    /** {@code Compression.plainName}. */
    @Test
    void theEndingOfDbpediasFilesIsNotKnown() {
        assertThat(RDFLanguages.pathnameToLang("labels.ttl.bzip2")).isNull();
    }
}
