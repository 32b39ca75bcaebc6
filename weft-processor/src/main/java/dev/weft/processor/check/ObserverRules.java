package dev.weft.processor.check;

import dev.weft.processor.model.Declaration;
import dev.weft.processor.model.EntityParameter;
import dev.weft.processor.model.Fetch;
import dev.weft.processor.model.Injection;
import dev.weft.processor.model.MethodModel;
import dev.weft.processor.model.MethodModel.Observed;
import dev.weft.processor.model.Misuse;
import java.util.List;

/** Refuses an observer whose parameters do not fit what it observes. */
final class ObserverRules {
  private ObserverRules() {}

  static void check(MethodModel observer, Observed kind) {
    if (observer.result() != null || !observer.filters().isEmpty()) {
      throw badObserver(
          observer.declaration(),
          observer,
          "has a result or a filter",
          "Return void, and test with a Lookup.");
    }
    for (Injection injection : observer.all(Injection.class)) {
      if (injection.kind().isExclusive()
          || injection.kind() == Injection.Kind.LINKS_MUT
          || !injection.written().isEmpty()) {
        throw badObserver(
            injection.declaration(),
            observer,
            "could change the world through " + injection.name(),
            "Change it through Commands; read it through a ReadWorld or a Lookup.");
      }
    }
    checkFollowed(observer, kind);
    List<Fetch> values = observer.all(Fetch.class);
    for (Fetch value : values) {
      if (value.isView() || value.optional() || value.via() != null) {
        throw badObserver(
            value.declaration(), observer, "is only given plain values", "Take the type itself.");
      }
    }
    long triggers =
        observer.all(Injection.class).stream()
            .filter(i -> i.kind() == Injection.Kind.TRIGGER)
            .count();
    boolean fits =
        switch (kind) {
          case TRIGGER ->
              values.size() + triggers == 1 && observer.all(EntityParameter.class).isEmpty();
          case DESPAWN, ENTER, EXIT -> values.size() + triggers == 0;
          case OVERWRITE ->
              triggers == 0 && values.size() == 2 && values.get(0).sharesTerm(values.get(1));
          case ADD, REMOVE -> triggers == 0 && values.size() == 1;
        };
    if (!fits) {
      throw badObserver(
          observer.declaration(), observer, "has parameters that do not fit " + kind, remedy(kind));
    }
  }

  private static void checkFollowed(MethodModel observer, Observed kind) {
    MethodModel.Followed followed = observer.followed();
    if ((followed != null) != (kind == Observed.ENTER || kind == Observed.EXIT)) {
      throw badObserver(
          observer.declaration(),
          observer,
          followed == null ? "names no row" : "names a row, which does not fit " + kind,
          "Give row = ... with ENTER and EXIT, and with nothing else.");
    }
    if (followed != null) {
      new TypeRules(observer.owner().packageName())
          .requireVisible(observer.declaration(), followed.row().type());
      InjectionRules.checkFollowed(observer.declaration(), followed.row(), followed.filters());
    }
  }

  private static String remedy(Observed kind) {
    return switch (kind) {
      case TRIGGER -> "Take either the event or a Trigger of it, which also tells the entity.";
      case DESPAWN, ENTER, EXIT -> "Take the Entity, and read its components through a Lookup.";
      case OVERWRITE -> "Take the component twice: the previous value, then the new one.";
      case ADD, REMOVE ->
          "Take the one component that it observes, and read others through a Lookup.";
    };
  }

  private static Misuse badObserver(
      Declaration at, MethodModel observer, String problem, String remedy) {
    return new Misuse(
        at, "bad-observer", "The observer " + observer.title() + " " + problem + ".", remedy);
  }
}
