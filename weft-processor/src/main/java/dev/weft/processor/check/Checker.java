package dev.weft.processor.check;

import dev.weft.processor.model.ComponentModel;
import dev.weft.processor.model.Misuse;
import dev.weft.processor.model.RowModel;
import dev.weft.processor.model.SystemsClassModel;
import dev.weft.processor.model.TypeModel;
import java.util.ArrayList;
import java.util.List;

/** Applies all the rules to a model. */
public final class Checker {
  private Checker() {}

  /** Returns the first misuse of a component or a row, or the first of each system or observer. */
  public static List<Misuse> check(TypeModel model) {
    List<Misuse> misuses = new ArrayList<>();
    if (model instanceof ComponentModel component) {
      collect(() -> ComponentRules.check(component), misuses);
    } else if (model instanceof RowModel row) {
      collect(() -> RowRules.check(row), misuses);
    } else if (model instanceof SystemsClassModel owner) {
      owner.methods().forEach(method -> collect(() -> MethodRules.check(owner, method), misuses));
    }
    return misuses;
  }

  private static void collect(Runnable rules, List<Misuse> misuses) {
    try {
      rules.run();
    } catch (Misuse misuse) {
      misuses.add(misuse);
    }
  }
}
