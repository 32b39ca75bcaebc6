package dev.weft.inspector.internal.query;

import dev.weft.inspector.internal.rpc.RpcError;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * Reads a query's text.
 *
 * <pre>
 * query   = [ term { "," term } ]
 * term    = ( "!" | "?" ) path | path [ operator literal ]
 * path    = name { "." name }
 * literal = string | bare word or number
 * </pre>
 */
public final class Parser {
  public static final int MAX_LENGTH = 2_000;
  public static final int MAX_TERMS = 32;

  private static final String EXAMPLE =
      "Write terms like: Position, !Frozen, ?Mass, Health.hp < 10";

  private final String text;
  private int at;

  private Parser(String text) {
    this.text = text;
  }

  /** The terms; none for a blank text, which matches everything. */
  public static List<Term> parse(String text) {
    if (text.length() > MAX_LENGTH) {
      throw QueryErrors.at(
          MAX_LENGTH + 1, "a query has at most " + MAX_LENGTH + " characters.", "Shorten it.");
    }
    return new Parser(text).query();
  }

  private List<Term> query() {
    List<Term> terms = new ArrayList<>();
    if (ended()) {
      return terms;
    }
    do {
      if (terms.size() == MAX_TERMS) {
        throw QueryErrors.at(at + 1, "a query has at most " + MAX_TERMS + " terms.", "Shorten it.");
      }
      terms.add(term());
    } while (take(","));
    if (!ended()) {
      throw expected("a comma");
    }
    return terms;
  }

  private Term term() {
    Term.Kind kind =
        take("!") ? Term.Kind.EXCLUDED : take("?") ? Term.Kind.OPTIONAL : Term.Kind.REQUIRED;
    Word path = path();
    skipSpace();
    int column = at + 1;
    for (Operator operator : Operator.values()) {
      if (take(operator.symbol)) {
        if (kind != Term.Kind.REQUIRED) {
          throw QueryErrors.at(
              column, "a term with ! or ? cannot be compared.", "Drop the ! or ? before it.");
        }
        return new Term(kind, path, comparison(operator, column));
      }
    }
    if (take("=")) {
      throw QueryErrors.at(column, "= is not an operator.", "Did you mean ==?");
    }
    return new Term(kind, path, null);
  }

  private Word path() {
    skipSpace();
    int start = at;
    name("a component's name");
    while (text.startsWith(".", at)) {
      at++;
      name("a field's name");
    }
    return new Word(text.substring(start, at), start + 1);
  }

  private void name(String what) {
    if (at == text.length() || !Character.isJavaIdentifierStart(text.codePointAt(at))) {
      throw expected(what);
    }
    skip(Character::isJavaIdentifierPart);
  }

  private Term.Comparison comparison(Operator operator, int column) {
    skipSpace();
    int start = at;
    if (take("\"") || take("'")) {
      return new Term.Comparison(operator, column, new Word(string(start), start + 1), true);
    }
    skip(c -> Character.isJavaIdentifierPart(c) || c == '.' || c == '-' || c == '+');
    if (at == start) {
      throw expected("a value");
    }
    Word literal = new Word(text.substring(start, at), start + 1);
    return new Term.Comparison(operator, column, literal, false);
  }

  private String string(int opening) {
    StringBuilder value = new StringBuilder();
    while (at < text.length()) {
      char c = text.charAt(at++);
      if (c == text.charAt(opening)) {
        return value.toString();
      }
      value.append(c == '\\' && at < text.length() ? text.charAt(at++) : c);
    }
    throw QueryErrors.at(opening + 1, "this string never ends.", "Add the closing quote.");
  }

  private boolean take(String symbol) {
    skipSpace();
    boolean found = text.startsWith(symbol, at);
    at += found ? symbol.length() : 0;
    return found;
  }

  private boolean ended() {
    skipSpace();
    return at == text.length();
  }

  /** Pasted text may bring no-break spaces and a byte order mark. */
  private void skipSpace() {
    skip(c -> Character.isWhitespace(c) || Character.isSpaceChar(c) || c == 0xFEFF);
  }

  private void skip(IntPredicate wanted) {
    while (at < text.length() && wanted.test(text.codePointAt(at))) {
      at += Character.charCount(text.codePointAt(at));
    }
  }

  private RpcError expected(String what) {
    String found =
        at == text.length()
            ? "the query ends"
            : "found \"" + Character.toString(text.codePointAt(at)) + "\"";
    return QueryErrors.at(at + 1, "expected " + what + ", but " + found + ".", EXAMPLE);
  }
}
