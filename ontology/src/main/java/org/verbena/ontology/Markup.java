package org.verbena.ontology;

import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.jena.graph.Node;
import org.apache.jena.vocabulary.RDF;
import org.jsoup.Jsoup;

/** Takes the markup out of literals. */
public final class Markup {
    /** Plain strings often hold HTML too. Only a closing tag or an entity shows it, as "List<T>" and "a < b" are text. */
    private static final Pattern HTML = Pattern.compile(
            "(?i)</(a|b|code|div|em|h\\d|i|li|p|small|span|strong|sub|sup|u)>|<br ?/?>|&(amp|apos|[gl]t|nbsp|quot|[mn]dash|#\\d+|#x\\p{XDigit}+);");

    private Markup() {}

    /** Whether a literal's datatype is {@code rdf:HTML} or {@code rdf:XMLLiteral}. */
    public static boolean isDeclared(Node literal) {
        String datatype = literal.getLiteralDatatypeURI();
        return datatype.equals(RDF.dtRDFHTML.getURI()) || datatype.equals(RDF.dtXMLLiteral.getURI());
    }

    /** A literal's text as it would be read aloud, on one line. */
    public static String plainText(Node literal) {
        String text = literal.getLiteralLexicalForm();
        boolean marked = (text.indexOf('<') >= 0 || text.indexOf('&') >= 0)
                && (isDeclared(literal) || HTML.matcher(text).find());
        return StringUtils.normalizeSpace(marked ? Jsoup.parseBodyFragment(text).text() : text);
    }
}
