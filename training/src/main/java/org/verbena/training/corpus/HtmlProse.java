package org.verbena.training.corpus;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.select.NodeFilter;
import org.verbena.english.Words;

/** Takes the running text from a page. */
final class HtmlProse implements NodeFilter {
    private static final Set<String> NOT_PROSE = Words.setOf("""
            script style noscript template pre nav aside header footer menu dialog button select textarea label svg math
            iframe object canvas video audio h1 h2 h3 h4 h5 h6 th del s strike rt""");

    private static final Set<String> NOT_PROSE_ROLES =
            Words.setOf("navigation banner contentinfo complementary search menu menubar dialog");

    /** Any other element parts the text before it from the text within it. */
    private static final Set<String> INLINE = Words.setOf("""
            a abbr acronym b bdi bdo big cite code data del dfn em font i img ins kbd mark math nobr q rt ruby s samp
            script small span strike strong sub sup svg time tt u var wbr""");

    private static final Pattern HIDING_STYLE = Pattern.compile("(?i)display\\s*:\\s*none");

    private final List<String> blocks = new ArrayList<>();
    private final StringBuilder block = new StringBuilder();
    private boolean hasOwnWords;
    private int openLinks;

    private HtmlProse() {}

    static Prose of(org.jsoup.nodes.Document page) {
        Element main = page.selectFirst("main:not([hidden]), [role=main]");
        Element content = main == null ? page.body() : main;
        Element heading = content.selectFirst("h1");
        HtmlProse prose = new HtmlProse();
        content.filter(prose);
        prose.endBlock();
        return new Prose(List.of(page.title(), heading == null ? "" : heading.text()), prose.blocks);
    }

    @Override
    public FilterResult head(Node node, int depth) {
        if (node instanceof TextNode text) {
            block.append(text.text());
            hasOwnWords |= openLinks == 0 && text.text().chars().anyMatch(Character::isLetter);
        } else if (node instanceof Element element) {
            if (element.nameIs("br")) {
                block.append('\n');
            } else if (!INLINE.contains(element.normalName())) {
                endBlock();
            }
            if (isLeftOut(element)) {
                return FilterResult.SKIP_ENTIRELY;
            }
            openLinks += isLinkOrCode(element) ? 1 : 0;
        }
        return FilterResult.CONTINUE;
    }

    @Override
    public FilterResult tail(Node node, int depth) {
        if (node instanceof Element element && !element.nameIs("br")) {
            openLinks -= isLinkOrCode(element) ? 1 : 0;
            if (!INLINE.contains(element.normalName())) {
                endBlock();
            }
        }
        return FilterResult.CONTINUE;
    }

    /** A block with nothing but these is an entry of a menu, or a line of code. */
    private static boolean isLinkOrCode(Element element) {
        return element.nameIs("code") || (element.nameIs("a") && element.hasAttr("href"));
    }

    private static boolean isLeftOut(Element element) {
        boolean footnoteMark = element.nameIs("sup")
                && (element.selectFirst("a") != null || element.text().startsWith("["));
        return footnoteMark
                || element.hasAttr("data-footnote-backref")
                || NOT_PROSE.contains(element.normalName())
                || NOT_PROSE_ROLES.contains(element.attr("role"))
                || element.hasAttr("hidden")
                || element.attr("aria-hidden").equals("true")
                || HIDING_STYLE.matcher(element.attr("style")).find();
    }

    private void endBlock() {
        if (hasOwnWords) {
            blocks.add(Prose.unwrapped(block.toString()));
        }
        block.setLength(0);
        hasOwnWords = false;
    }
}
