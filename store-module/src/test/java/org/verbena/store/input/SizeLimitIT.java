package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.jena.riot.lang.StreamRDFCounting;
import org.apache.jena.riot.system.StreamRDFLib;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.verbena.store.VerbenaException;

class SizeLimitIT {
    private static final String RDF_XML =
            "<r:RDF xmlns:r=\"http://www.w3.org/1999/02/22-rdf-syntax-ns#\" xmlns=\"a:\"><r:Description>";
    private static final String OWL_XML = "<Ontology xmlns=\"http://www.w3.org/2002/07/owl#\">";

    /** In these tables, ~ is a line break. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<a:s> <a:p> \"                            | word, word",
                "@prefix : <a:> .~:s :p \"\"\"             | a line~",
                RDF_XML + "<p>                             | a line~",
                "{\"a:p\": \"                              | a \\\"word\\\", or two",
                "# A \" here~Ontology(Annotation(<a:p> \"  | a (line)~",
                "Ontology: Annotations: <a:p> \"           | a line~",
                OWL_XML + "<Literal>                       | a line~",
                OWL_XML + "<Literal><![CDATA[              | <b>a line</b>~"
            })
    void aHugeLiteralIsRefusedInEverySyntax(String start, String repeated) {
        assertThatThrownBy(() -> count(document(start, repeated, 300, "")))
                .isInstanceOf(VerbenaException.class)
                .hasMessageContainingAll("big.owl", "limit of 64 MB");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"<a:s> <a:p> 1 | , \"WORD\" | .", RDF_XML + " | <p>WORD</p> | </r:Description></r:RDF>"})
    void aLargeFileOnOneLineIsRead(String start, String repeated, String end) {
        assertThat(count(document(start, repeated.replace("WORD", "w".repeat(1 << 19)), 66, end)))
                .isGreaterThanOrEqualTo(132);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"JSON_LD | \"a\\\\\",", "FUNCTIONAL | Class(<a:b#c>)", "OWL_XML | <a><![CDATA[b]]></a>"})
    void aLargeDocumentOfSmallTermsIsHeldWhole(Syntax syntax, String repeated) throws IOException {
        assertThat(SizeLimit.wholeDocument(document("", repeated, 65, ""), syntax)
                        .available())
                .isGreaterThan(64 << 20);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "<a:s> <a:p>                    | (                   | )  | .",
                "{\"a:p\":                      | [                   | ]  | }",
                "Ontology(SubClassOf(<a:A>      | ObjectComplementOf( | )  | ))",
                "Ontology: Class: <a:A> SubClassOf: | (               | )  | ~",
                OWL_XML
                        + "<SubClassOf><Class IRI=\"a:A\"/> | <ObjectComplementOf> | </ObjectComplementOf> | </SubClassOf></Ontology>"
            })
    void deepNestingIsRefused(String start, String opening, String closing, String end) {
        String core = start.startsWith(OWL_XML) ? "<Class IRI=\"a:A\"/>" : start.startsWith("{") ? "1" : "<a:A>";
        String text = start + " " + opening.repeat(50_000) + core + closing.repeat(50_000) + end;
        assertThatThrownBy(() -> count(new ByteArrayInputStream(bytes(text))))
                .isInstanceOf(VerbenaException.class)
                .hasMessageContaining("nested too deeply");
    }

    private static long count(InputStream document) {
        StreamRDFCounting counted = StreamRDFLib.count();
        RdfFiles.read(document, "big.owl", counted);
        return counted.count();
    }

    private static InputStream document(String start, String repeated, int megabytes, String end) {
        byte[] megabyte = bytes(repeated.repeat((1 << 20) / repeated.length() + 1));
        List<byte[]> parts = new ArrayList<>(Collections.nCopies(megabytes, megabyte));
        parts.add(0, bytes(start));
        parts.add(bytes(end));
        return new SequenceInputStream(Collections.enumeration(
                parts.stream().map(ByteArrayInputStream::new).toList()));
    }

    private static byte[] bytes(String text) {
        return text.replace('~', '\n').getBytes(UTF_8);
    }
}
