package dev.weft.internal.debug;

import dev.weft.Disabled;
import dev.weft.internal.describe.ScheduleView.ComponentView;
import dev.weft.internal.describe.ScheduleView.Field;
import dev.weft.internal.storage.ComponentType;
import dev.weft.internal.storage.ObjectCells;
import dev.weft.internal.storage.Types;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Turns the component types that a world has met into plain data. */
final class ComponentViews {
  private ComponentViews() {}

  static List<ComponentView> of(Types types) {
    List<ComponentType<?>> sorted = new ArrayList<>(types.all);
    Collections.sort(sorted);
    List<ComponentView> views = new ArrayList<>();
    for (ComponentType<?> type : sorted) {
      // A query names Disabled without the user ever having done so.
      if (type.javaType != Disabled.class) {
        String storage = type.sparse == null ? "table" : "sparse";
        views.add(new ComponentView(type.name(), storage, layout(type), fields(type.javaType)));
      }
    }
    return views;
  }

  private static String layout(ComponentType<?> type) {
    if (type.prototype instanceof ObjectCells<?>) {
      return "objects";
    }
    return type.prototype.lanes.isEmpty() ? "marker" : "columns";
  }

  private static List<Field> fields(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> at = type; at != null && at != Enum.class; at = at.getSuperclass()) {
      for (java.lang.reflect.Field field : at.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
          fields.add(new Field(field.getName(), field.getType().getSimpleName()));
        }
      }
    }
    return fields;
  }
}
