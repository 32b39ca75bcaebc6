package dev.weft.internal.value;

import dev.weft.Transient;
import java.util.Map;
import java.util.Set;

/**
 * What an adapter knows of a library's data classes. A world holds it as a resource, where formats
 * and the inspector find it. It covers exactly the classes named, and no subclass.
 *
 * @param prefix what their names in files start with
 * @param plain those whose fields are their state
 * @param standIns for those whose fields also hold caches or spare room
 */
@Transient
public record LibraryTypes(
    String prefix, Set<Class<?>> plain, Map<Class<?>, StandIn<Object, Object>> standIns) {
  public static final LibraryTypes NONE = new LibraryTypes("", Set.of(), Map.of());

  public boolean covers(Class<?> type) {
    return plain.contains(type) || standIns.containsKey(type);
  }
}
