package org.verbena.cli.server;

import java.io.OutputStream;
import java.time.Duration;
import org.apache.jena.query.ARQ;
import org.apache.jena.query.Query;
import org.apache.jena.query.QueryCancelledException;
import org.apache.jena.query.QueryDeniedException;
import org.apache.jena.query.QueryException;
import org.apache.jena.query.QueryFactory;
import org.apache.jena.query.Syntax;
import org.apache.jena.riot.Lang;
import org.apache.jena.riot.RDFDataMgr;
import org.apache.jena.riot.RDFFormat;
import org.apache.jena.riot.resultset.ResultSetLang;
import org.apache.jena.shared.PrefixMapping;
import org.apache.jena.sparql.ARQConstants;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.core.DatasetGraphFactory;
import org.apache.jena.sparql.core.Prologue;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.sparql.exec.RowSet;
import org.apache.jena.sparql.exec.RowSetOps;
import org.apache.jena.sparql.resultset.ResultsWriter;
import org.apache.jena.system.Txn;
import org.verbena.functions.LexFunctions;
import org.verbena.store.Cancellation;
import org.verbena.store.Lex;
import org.verbena.store.VerbenaException;
import org.verbena.store.dataset.LexicalData;

/**
 * A query from the command line.
 *
 * @param timeoutSeconds 0 for none
 */
public record StoreQuery(String text, Results results, int timeoutSeconds) implements StoreTask {
    @Override
    public String route() {
        return CommandServlet.QUERY;
    }

    @Override
    public void answer(LexicalData data, OutputStream out) {
        DatasetGraph dataset = LexFunctions.attach(data);
        try {
            Cancellation.within(
                    Duration.ofSeconds(timeoutSeconds),
                    () -> Txn.calculateRead(dataset, () -> {
                        try (QueryExec execution = prepare(dataset, parse(dataset))) {
                            write(execution, out);
                        }
                        return this;
                    }));
        } catch (QueryCancelledException e) {
            throw new VerbenaException(
                    "The query was stopped after " + timeoutSeconds + " s. Give it longer with --timeout.", e);
        } catch (QueryDeniedException e) {
            throw new VerbenaException("SERVICE is off. Use 'verbena serve --allow-service' and its endpoint.", e);
        } catch (QueryException e) {
            String cause = e.getMessage() == null ? RequestText.TOO_DEEP : e.getMessage();
            throw new VerbenaException(cause.lines().findFirst().orElse(cause), e);
        } catch (StackOverflowError e) {
            throw new VerbenaException(RequestText.TOO_DEEP, e);
        }
    }

    /** With {@code lex:}, DBpedia's and the store's own prefixes declared, as they are tedious to type in a shell. */
    private Query parse(DatasetGraph dataset) {
        Query query = new Query();
        query.getPrefixMapping().setNsPrefixes(PrefixMapping.Standard);
        query.setPrefix("dbo", "http://dbpedia.org/ontology/");
        query.setPrefix("dbr", "http://dbpedia.org/resource/");
        dataset.prefixes().forEach(query::setPrefix);
        query.setPrefix("lex", Lex.NS);
        return QueryFactory.parse(query, text, null, Syntax.syntaxARQ);
    }

    private static QueryExec prepare(DatasetGraph dataset, Query query) {
        return QueryExec.dataset(dataset)
                .query(query)
                .set(ARQ.httpServiceAllowed, false)
                .set(ARQConstants.symCancelQuery, Cancellation.signal())
                .build();
    }

    private void write(QueryExec execution, OutputStream out) {
        Query query = execution.getQuery();
        if (query.isSelectType()) {
            RowSet rows = execution.select();
            // An error in the first row then comes before the heading.
            boolean unused = rows.hasNext();
            if (results == Results.TEXT) {
                RowSetOps.out(out, rows, new Prologue(query.getPrefixMapping()));
            } else {
                ResultsWriter.create().lang(results.syntax()).write(out, rows);
            }
        } else if (query.isAskType()) {
            ResultsWriter.create().lang(results.syntax()).build().write(out, execution.ask());
        } else if (query.isConstructType() || query.isDescribeType()) {
            RDFDataMgr.write(
                    out,
                    query.isConstructType()
                            ? execution.constructDataset()
                            : DatasetGraphFactory.wrap(execution.describe()),
                    results == Results.JSON ? RDFFormat.JSONLD : RDFFormat.TRIG_PRETTY);
        } else {
            throw new VerbenaException("Only SELECT, ASK, CONSTRUCT and DESCRIBE queries are answered.");
        }
    }

    /** How rows are printed. */
    public enum Results {
        TEXT,
        CSV,
        TSV,
        JSON;

        Lang syntax() {
            return switch (this) {
                case TEXT -> ResultSetLang.RS_Text;
                case CSV -> ResultSetLang.RS_CSV;
                case TSV -> ResultSetLang.RS_TSV;
                case JSON -> ResultSetLang.RS_JSON;
            };
        }
    }
}
