package dev.weft.internal.describe;

import dev.weft.internal.spi.ScheduleView;
import dev.weft.internal.spi.ScheduleView.ComponentView;
import dev.weft.internal.spi.ScheduleView.ConditionView;
import dev.weft.internal.spi.ScheduleView.Overlap;
import dev.weft.internal.spi.ScheduleView.PhaseView;
import dev.weft.internal.spi.ScheduleView.SystemView;
import dev.weft.internal.spi.ScheduleView.Wait;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;

/** Writes a schedule as JSON, by hand because the core has no dependencies. */
public final class JsonForm {
  private JsonForm() {}

  /** Returns the JSON, on one line. */
  public static String of(ScheduleView view) {
    return object(
        member("threads", view.threads()),
        member("phases", array(view.phases(), JsonForm::phase)),
        member("components", array(view.components(), JsonForm::component)));
  }

  private static String phase(PhaseView phase) {
    return object(
        text("name", phase.name()),
        text("runs", phase.runs()),
        member("systems", array(phase.systems(), JsonForm::system)),
        member("overlaps", array(phase.overlaps(), JsonForm::overlap)));
  }

  private static String system(SystemView system) {
    return object(
        text("name", system.name()),
        text("kind", system.kind()),
        member("enabled", system.enabled()),
        member("callingThread", system.callingThread()),
        texts("sets", system.sets()),
        texts("reads", system.reads()),
        texts("writes", system.writes()),
        member("conditions", array(system.conditions(), JsonForm::condition)),
        texts("reasons", system.reasons()),
        member("follows", array(system.follows(), String::valueOf)),
        member("waitsFor", array(system.waitsFor(), JsonForm::waiting)),
        texts("runsWith", system.runsWith()));
  }

  private static String condition(ConditionView condition) {
    return object(
        text("label", condition.label()),
        text("on", condition.on()),
        texts("reads", condition.reads()));
  }

  private static String waiting(Wait wait) {
    return object(
        text("system", wait.system()),
        member("position", wait.position()),
        text("because", wait.because()));
  }

  private static String overlap(Overlap overlap) {
    return object(
        text("first", overlap.first()),
        text("second", overlap.second()),
        texts("on", overlap.on()));
  }

  private static String component(ComponentView component) {
    return object(
        text("name", component.name()),
        text("storage", component.storage()),
        text("layout", component.layout()),
        member(
            "fields",
            array(
                component.fields(),
                field -> object(text("name", field.name()), text("type", field.type())))));
  }

  private static String object(String... members) {
    return "{" + String.join(",", members) + "}";
  }

  private static <T> String array(List<T> items, Function<T, String> json) {
    StringJoiner joiner = new StringJoiner(",", "[", "]");
    items.forEach(item -> joiner.add(json.apply(item)));
    return joiner.toString();
  }

  private static String member(String key, Object json) {
    return quote(key) + ":" + json;
  }

  private static String text(String key, String value) {
    return member(key, quote(value));
  }

  private static String texts(String key, List<String> values) {
    return member(key, array(values, JsonForm::quote));
  }

  private static String quote(String text) {
    StringBuilder out = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') {
        out.append('\\').append(c);
      } else if (c < ' ' || c > '~') {
        out.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        out.append(c);
      }
    }
    return out.append('"').toString();
  }
}
