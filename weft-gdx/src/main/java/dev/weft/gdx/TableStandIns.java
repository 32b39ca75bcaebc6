package dev.weft.gdx;

import static dev.weft.gdx.StandIns.variable;

import com.badlogic.gdx.utils.Bits;
import com.badlogic.gdx.utils.IdentityMap;
import com.badlogic.gdx.utils.IntFloatMap;
import com.badlogic.gdx.utils.IntIntMap;
import com.badlogic.gdx.utils.IntMap;
import com.badlogic.gdx.utils.IntSet;
import com.badlogic.gdx.utils.LongMap;
import com.badlogic.gdx.utils.ObjectFloatMap;
import com.badlogic.gdx.utils.ObjectIntMap;
import com.badlogic.gdx.utils.ObjectLongMap;
import com.badlogic.gdx.utils.ObjectMap;
import com.badlogic.gdx.utils.ObjectSet;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * The content of libGDX's unordered maps and sets, as the JDK's. Each loop has a new iterator,
 * because a collection's own may be in use.
 */
final class TableStandIns {
  private interface Put<T, K, V> {
    void put(T table, K key, V value);
  }

  private TableStandIns() {}

  static void addTo(StandIns all) {
    addMapsByObject(all);
    addMapsByNumber(all);
    all.add(
        ObjectSet.class,
        Set.class,
        TableStandIns::ofObjectSet,
        TableStandIns::objectSet,
        variable(ObjectSet.class, 0));
    all.add(IntSet.class, Set.class, TableStandIns::ofIntSet, TableStandIns::intSet, Integer.class);
    all.add(Bits.class, BitSet.class, TableStandIns::ofBits, TableStandIns::bits);
  }

  private static void addMapsByObject(StandIns all) {
    all.<ObjectMap<Object, Object>, Map<Object, Object>>add(
        ObjectMap.class,
        Map.class,
        map ->
            collect(
                new ObjectMap.Entries<>(map),
                entry -> entry.key,
                entry -> entry.value,
                new LinkedHashMap<>()),
        saved -> fill(new ObjectMap<>(saved.size()), saved, ObjectMap::put),
        variable(ObjectMap.class, 0),
        variable(ObjectMap.class, 1));
    all.<IdentityMap<Object, Object>, IdentityHashMap<Object, Object>>add(
        IdentityMap.class,
        IdentityHashMap.class,
        map ->
            collect(
                new ObjectMap.Entries<>(map),
                entry -> entry.key,
                entry -> entry.value,
                new IdentityHashMap<>()),
        saved -> fill(new IdentityMap<>(saved.size()), saved, IdentityMap::put),
        variable(IdentityMap.class, 0),
        variable(IdentityMap.class, 1));
    all.<ObjectIntMap<Object>, Map<Object, Integer>>add(
        ObjectIntMap.class,
        Map.class,
        map ->
            collect(
                new ObjectIntMap.Entries<>(map),
                entry -> entry.key,
                entry -> entry.value,
                new LinkedHashMap<>()),
        saved -> fill(new ObjectIntMap<>(saved.size()), saved, ObjectIntMap::put),
        variable(ObjectIntMap.class, 0),
        Integer.class);
    all.<ObjectLongMap<Object>, Map<Object, Long>>add(
        ObjectLongMap.class,
        Map.class,
        map ->
            collect(
                new ObjectLongMap.Entries<>(map),
                entry -> entry.key,
                entry -> entry.value,
                new LinkedHashMap<>()),
        saved -> fill(new ObjectLongMap<>(saved.size()), saved, ObjectLongMap::put),
        variable(ObjectLongMap.class, 0),
        Long.class);
    all.<ObjectFloatMap<Object>, Map<Object, Float>>add(
        ObjectFloatMap.class,
        Map.class,
        map ->
            collect(
                new ObjectFloatMap.Entries<>(map),
                entry -> entry.key,
                entry -> entry.value,
                new LinkedHashMap<>()),
        saved -> fill(new ObjectFloatMap<>(saved.size()), saved, ObjectFloatMap::put),
        variable(ObjectFloatMap.class, 0),
        Float.class);
  }

  private static void addMapsByNumber(StandIns all) {
    all.<IntMap<Object>, Map<Integer, Object>>add(
        IntMap.class,
        Map.class,
        map ->
            collect(
                new IntMap.Entries<Object>(map),
                entry -> entry.key,
                entry -> entry.value,
                new LinkedHashMap<>()),
        saved -> fill(new IntMap<>(saved.size()), saved, IntMap::put),
        Integer.class,
        variable(IntMap.class, 0));
    all.<LongMap<Object>, Map<Long, Object>>add(
        LongMap.class,
        Map.class,
        map ->
            collect(
                new LongMap.Entries<Object>(map),
                entry -> entry.key,
                entry -> entry.value,
                new LinkedHashMap<>()),
        saved -> fill(new LongMap<>(saved.size()), saved, LongMap::put),
        Long.class,
        variable(LongMap.class, 0));
    all.<IntIntMap, Map<Integer, Integer>>add(
        IntIntMap.class,
        Map.class,
        map ->
            collect(
                new IntIntMap.Entries(map),
                entry -> entry.key,
                entry -> entry.value,
                new LinkedHashMap<>()),
        saved -> fill(new IntIntMap(saved.size()), saved, IntIntMap::put),
        Integer.class,
        Integer.class);
    all.<IntFloatMap, Map<Integer, Float>>add(
        IntFloatMap.class,
        Map.class,
        map ->
            collect(
                new IntFloatMap.Entries(map),
                entry -> entry.key,
                entry -> entry.value,
                new LinkedHashMap<>()),
        saved -> fill(new IntFloatMap(saved.size()), saved, IntFloatMap::put),
        Integer.class,
        Float.class);
  }

  private static <E, K, V, M extends Map<K, V>> M collect(
      Iterator<E> entries, Function<E, K> key, Function<E, V> value, M into) {
    entries.forEachRemaining(entry -> into.put(key.apply(entry), value.apply(entry)));
    return into;
  }

  private static <T, K, V> T fill(T table, Map<K, V> entries, Put<T, K, V> put) {
    entries.forEach((key, value) -> put.put(table, key, value));
    return table;
  }

  private static Set<Object> ofObjectSet(ObjectSet<Object> set) {
    Set<Object> items = new LinkedHashSet<>();
    new ObjectSet.ObjectSetIterator<>(set).forEachRemaining(items::add);
    return items;
  }

  private static ObjectSet<Object> objectSet(Set<Object> items) {
    ObjectSet<Object> set = new ObjectSet<>(items.size());
    items.forEach(set::add);
    return set;
  }

  private static Set<Integer> ofIntSet(IntSet set) {
    Set<Integer> items = new LinkedHashSet<>();
    for (IntSet.IntSetIterator rest = new IntSet.IntSetIterator(set); rest.hasNext; ) {
      items.add(rest.next());
    }
    return items;
  }

  private static IntSet intSet(Set<Integer> items) {
    IntSet set = new IntSet(items.size());
    items.forEach(set::add);
    return set;
  }

  private static BitSet ofBits(Bits bits) {
    BitSet set = new BitSet();
    for (int at = bits.nextSetBit(0); at >= 0; at = bits.nextSetBit(at + 1)) {
      set.set(at);
    }
    return set;
  }

  private static Bits bits(BitSet set) {
    Bits bits = new Bits(set.length());
    set.stream().forEach(bits::set);
    return bits;
  }
}
