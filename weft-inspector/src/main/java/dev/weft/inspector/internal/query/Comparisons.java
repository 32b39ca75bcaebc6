package dev.weft.inspector.internal.query;

import dev.weft.internal.value.Shape;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks a comparison against its field's type, and makes the test of an entity. */
final class Comparisons {
  private static final Pattern NUMBER =
      Pattern.compile("[-+]?(Infinity|(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d{1,4})?)");
  private static final Pattern HANDLE = Pattern.compile("\\d{1,10}v\\d{1,10}");

  private final Field field;
  private final Word path;
  private final Term.Comparison comparison;
  private final Operator operator;
  private final String literal;

  private Comparisons(Field field, Word path, Term.Comparison comparison) {
    this.field = field;
    this.path = path;
    this.comparison = comparison;
    operator = comparison.operator();
    literal = comparison.literal().text();
  }

  static LongPredicate test(Field field, Word path, Term.Comparison comparison) {
    return new Comparisons(field, path, comparison).test();
  }

  private LongPredicate test() {
    if (literal.equals("null") && !comparison.quoted() && field.shape.nullable()) {
      return equality(Objects::isNull);
    }
    if (field.isNumber()) {
      return number();
    }
    return switch (field.shape.kind()) {
      case BOOLEAN -> oneOf(List.of("true", "false"), String::valueOf);
      case ENUM ->
          oneOf(
              field.shape.constants().stream().map(Enum::name).toList(),
              value -> ((Enum<?>) value).name());
      case ENTITY -> {
        expect(HANDLE.matcher(literal).matches(), "an entity, such as 12v1");
        yield equality(value -> value != null && value.toString().equals(literal));
      }
      case CHAR, STRING -> text();
      default ->
          throw QueryErrors.at(
              path.column(),
              path.text() + " is a " + field.shape + ", which cannot be compared.",
              "Compare a field that is a number, string, boolean, enum or entity.");
    };
  }

  private LongPredicate number() {
    expect(!comparison.quoted() && NUMBER.matcher(literal).matches(), "a number");
    allow(operator != Operator.CONTAINS, "==, !=, <, <=, > or >=");
    if (field.shape.kind() == Shape.Kind.LONG && !literal.endsWith("Infinity")) {
      // A double cannot tell large longs apart.
      BigDecimal exact = new BigDecimal(literal);
      return entity ->
          field.read(entity) instanceof Long value
              ? operator.holds(BigDecimal.valueOf(value).compareTo(exact), 0)
              : operator == Operator.UNEQUAL;
    }
    // So that x == 0.1 finds a float that shows as 0.1.
    double bound =
        field.shape.kind() == Shape.Kind.FLOAT
            ? Float.parseFloat(literal)
            : Double.parseDouble(literal);
    return entity -> operator.holds(field.number(entity), bound);
  }

  private LongPredicate text() {
    if (operator != Operator.CONTAINS) {
      allow(operator.isEquality(), "==, != or ~");
      return equality(value -> value != null && value.toString().equals(literal));
    }
    return entity -> {
      Object value = field.read(entity);
      return value != null && Filter.contains(value.toString(), literal);
    };
  }

  private LongPredicate oneOf(List<String> names, Function<Object, String> nameOf) {
    if (!names.contains(literal)) {
      throw QueryErrors.unknown(
          comparison.literal(),
          path.text() + " is never " + literal + ".",
          names,
          "It is one of " + names + ".");
    }
    return equality(value -> value != null && nameOf.apply(value).equals(literal));
  }

  private LongPredicate equality(Predicate<@Nullable Object> equal) {
    allow(operator.isEquality(), "== or !=");
    return entity -> equal.test(field.read(entity)) == (operator == Operator.EQUAL);
  }

  private void allow(boolean allowed, String operators) {
    if (!allowed) {
      throw QueryErrors.at(
          comparison.column(),
          operator.symbol + " cannot compare " + path.text() + " with " + literal + ".",
          "Use " + operators + ".");
    }
  }

  private void expect(boolean fits, String what) {
    if (!fits) {
      throw QueryErrors.at(
          comparison.literal().column(),
          "expected " + what + ", but found \"" + literal + "\".",
          path.text() + " is of type " + field.shape + ".");
    }
  }
}
