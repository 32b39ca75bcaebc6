package dev.weft.inspector.internal.rpc;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Has a number keep all that it says until the type of its field is known. A fraction is read as a
 * {@code BigDecimal}, apart from a negative zero, which only a {@code double} can hold.
 */
final class ExactNumbers extends JsonParserDelegate {
  private static final Pattern NEGATIVE_ZERO = Pattern.compile("-0(\\.0+)?([eE].*)?");

  ExactNumbers(JsonParser parser) {
    super(parser);
  }

  @Override
  public @Nullable JsonToken nextToken() throws IOException {
    JsonToken token = super.nextToken();
    return isNegativeZero() ? JsonToken.VALUE_NUMBER_FLOAT : token;
  }

  @Override
  public NumberTypeFP getNumberTypeFP() throws IOException {
    return isNegativeZero() ? NumberTypeFP.DOUBLE64 : NumberTypeFP.BIG_DECIMAL;
  }

  @Override
  public double getDoubleValue() throws IOException {
    return isNegativeZero() ? -0.0 : super.getDoubleValue();
  }

  private boolean isNegativeZero() throws IOException {
    JsonToken token = currentToken();
    return token != null && token.isNumeric() && NEGATIVE_ZERO.matcher(getText()).matches();
  }
}
