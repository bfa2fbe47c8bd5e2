package org.verbena.store.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.apicatalog.jsonld.JsonLd;
import com.apicatalog.jsonld.JsonLdError;
import com.apicatalog.jsonld.JsonLdOptions;
import com.apicatalog.jsonld.document.JsonDocument;
import com.apicatalog.jsonld.lang.LanguageTag;
import com.apicatalog.jsonld.uri.UriUtils;
import com.apicatalog.jsonld.uri.UriValidationPolicy;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.net.URI;
import java.util.regex.Pattern;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFParserBuilder;
import org.apache.jena.riot.RiotException;
import org.apache.jena.riot.lang.LangJSONLD11;
import org.apache.jena.riot.lang.StreamRDFCounting;
import org.apache.jena.riot.system.StreamRDF;
import org.apache.jena.riot.system.StreamRDFLib;

/** Reads JSON-LD with Jena, and refuses what Jena would silently drop or change. */
final class JsonLdDocuments {
    private static final Pattern OWN_BASE = Pattern.compile("\"@base\"\\s*+:\\s*+\"[^\"]*+\"");
    private static final Pattern NEVER_IN_AN_IRI = Pattern.compile("[\\x00-\\x20<>\"]");

    private JsonLdDocuments() {}

    static void read(ByteArrayInputStream document, RDFParserBuilder parser, StreamRDF out) throws IOException {
        String text = new String(document.readAllBytes(), UTF_8);
        refuseMalformedTerms(text);
        document.reset();
        StreamRDFCounting counted = StreamRDFLib.count(out);
        parser.source(document)
                .forceLang(Lang.JSONLD)
                .set(LangJSONLD11.JSONLD_OPTIONS, options())
                .parse(counted);
        if (counted.count() == 0) {
            throw new IOException("it is JSON, but holds no JSON-LD statements. If it is text, give it with --text");
        }
        refuseSecondDocument(text);
    }

    /** Nothing is fetched, and an odd IRI, such as one with a backtick, is kept as it is in Turtle. */
    private static JsonLdOptions options() {
        JsonLdOptions options = new JsonLdOptions((address, ignored) -> {
            throw new RiotException("its JSON-LD context <" + address
                    + "> is never fetched. Put the context in the file, or convert the file to Turtle");
        });
        options.setUriValidation(UriValidationPolicy.SchemeOnly);
        return options;
    }

    /** Expands the document with no base, since a malformed relative IRI would resolve to the base itself. */
    private static void refuseMalformedTerms(String text) throws IOException {
        String withoutBase = OWN_BASE.matcher(text).replaceAll("\"@base\": null");
        try {
            check(JsonLd.expand(JsonDocument.of(new StringReader(withoutBase)))
                    .options(options())
                    .get());
        } catch (JsonLdError e) {
            // If the document itself is at fault, Jena's reading says so, with the line.
        }
    }

    private static void check(JsonValue expanded) throws IOException {
        if (expanded instanceof JsonString iri) {
            checkIri(iri.getString());
        } else if (expanded instanceof JsonArray items) {
            for (JsonValue item : items) {
                check(item);
            }
        } else if (expanded instanceof JsonObject object) {
            for (String key : object.keySet()) {
                switch (key) {
                    case "@value", "@index", "@direction" -> {}
                    case "@language" -> checkLanguage(object.getString(key, ""));
                    default -> {
                        checkIri(key);
                        check(object.getOrDefault(key, JsonValue.NULL));
                    }
                }
            }
        }
    }

    private static void checkIri(String iri) throws IOException {
        if (iri.isEmpty() || iri.startsWith("_:")) {
            return;
        }
        if (NEVER_IN_AN_IRI.matcher(iri).find()) {
            throw new IOException("\"" + iri + "\" is not an IRI. Percent-encode its spaces, quotes and brackets");
        }
        if (!UriUtils.isAbsoluteUri(iri, UriValidationPolicy.SchemeOnly)) {
            // Resolving also undoes the percent-encoding.
            URI relative = UriUtils.create(iri);
            if (relative == null
                    || NEVER_IN_AN_IRI
                            .matcher(relative.getPath() + relative.getFragment())
                            .find()) {
                throw new IOException("the relative IRI \"" + iri + "\" cannot be resolved. Write it in full");
            }
        }
    }

    private static void checkLanguage(String tag) throws IOException {
        if (!LanguageTag.isWellFormed(tag)) {
            throw new IOException("\"" + tag + "\" is not a language tag, such as \"en-GB\"");
        }
    }

    /** Jena ignores whatever follows the first JSON value. */
    private static void refuseSecondDocument(String text) throws IOException {
        JsonReader json = new JsonReader(new StringReader(text));
        json.setStrictness(Strictness.LENIENT);
        json.setNestingLimit(Integer.MAX_VALUE);
        json.skipValue();
        if (json.peek() != JsonToken.END_DOCUMENT) {
            throw new IOException("more follows its first JSON value. Put the values in one array");
        }
    }
}
