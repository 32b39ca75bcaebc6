package dev.weft.gdx;

import static dev.weft.gdx.StandIns.require;
import static dev.weft.gdx.StandIns.variable;

import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ArrayMap;
import com.badlogic.gdx.utils.BooleanArray;
import com.badlogic.gdx.utils.ByteArray;
import com.badlogic.gdx.utils.CharArray;
import com.badlogic.gdx.utils.DelayedRemovalArray;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.IntArray;
import com.badlogic.gdx.utils.LongArray;
import com.badlogic.gdx.utils.LongQueue;
import com.badlogic.gdx.utils.OrderedMap;
import com.badlogic.gdx.utils.OrderedSet;
import com.badlogic.gdx.utils.Queue;
import com.badlogic.gdx.utils.ShortArray;
import com.badlogic.gdx.utils.SnapshotArray;
import dev.weft.Described;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The content of those libGDX collections whose order counts, without their spare room. Files hold
 * the names of these records' fields, and state hashes those of the records too.
 *
 * <p>Loops go by index, because a collection's own iterators may be in use.
 */
@SuppressWarnings("ArrayRecordComponent")
@Described
final class SequenceStandIns {
  /** It holds an array so that a loaded {@code Array.items} has the declared element type. */
  record Items<T>(boolean ordered, T[] items) {}

  record Primitives<A>(boolean ordered, A items) {}

  record Entries<K, V>(boolean ordered, K[] keys, V[] values) {
    Entries {
      require(keys.length == values.length, "there must be one value for each key");
    }
  }

  private SequenceStandIns() {}

  static void addTo(StandIns all) {
    addArrays(all);
    addPrimitiveArrays(all);
    all.add(
        Queue.class,
        List.class,
        SequenceStandIns::ofQueue,
        SequenceStandIns::queue,
        variable(Queue.class, 0));
    all.add(
        LongQueue.class, long[].class, SequenceStandIns::ofLongQueue, SequenceStandIns::longQueue);
    all.add(
        OrderedSet.class,
        Items.class,
        (OrderedSet<Object> set) -> items(set.orderedItems()),
        SequenceStandIns::orderedSet,
        variable(OrderedSet.class, 0));
    all.add(
        OrderedMap.class,
        Entries.class,
        SequenceStandIns::ofOrderedMap,
        SequenceStandIns::orderedMap,
        variable(OrderedMap.class, 0),
        variable(OrderedMap.class, 1));
    all.add(
        ArrayMap.class,
        Entries.class,
        SequenceStandIns::ofArrayMap,
        SequenceStandIns::arrayMap,
        variable(ArrayMap.class, 0),
        variable(ArrayMap.class, 1));
  }

  private static void addArrays(StandIns all) {
    all.<Array<Object>, Items<Object>>add(
        Array.class,
        Items.class,
        SequenceStandIns::items,
        saved -> new Array<>(saved.ordered(), saved.items(), 0, saved.items().length),
        variable(Array.class, 0));
    all.<SnapshotArray<Object>, Items<Object>>add(
        SnapshotArray.class,
        Items.class,
        SequenceStandIns::items,
        saved -> new SnapshotArray<>(saved.ordered(), saved.items(), 0, saved.items().length),
        variable(SnapshotArray.class, 0));
    all.<DelayedRemovalArray<Object>, Items<Object>>add(
        DelayedRemovalArray.class,
        Items.class,
        SequenceStandIns::items,
        saved -> new DelayedRemovalArray<>(saved.ordered(), saved.items(), 0, saved.items().length),
        variable(DelayedRemovalArray.class, 0));
  }

  private static void addPrimitiveArrays(StandIns all) {
    all.add(
        BooleanArray.class,
        Primitives.class,
        (BooleanArray array) ->
            new Primitives<>(array.ordered, Arrays.copyOf(array.items, array.size)),
        (Primitives<boolean[]> saved) ->
            new BooleanArray(saved.ordered(), saved.items(), 0, saved.items().length),
        boolean[].class);
    all.add(
        ByteArray.class,
        Primitives.class,
        (ByteArray array) ->
            new Primitives<>(array.ordered, Arrays.copyOf(array.items, array.size)),
        (Primitives<byte[]> saved) ->
            new ByteArray(saved.ordered(), saved.items(), 0, saved.items().length),
        byte[].class);
    all.add(
        CharArray.class,
        Primitives.class,
        (CharArray array) ->
            new Primitives<>(array.ordered, Arrays.copyOf(array.items, array.size)),
        (Primitives<char[]> saved) ->
            new CharArray(saved.ordered(), saved.items(), 0, saved.items().length),
        char[].class);
    all.add(
        ShortArray.class,
        Primitives.class,
        (ShortArray array) ->
            new Primitives<>(array.ordered, Arrays.copyOf(array.items, array.size)),
        (Primitives<short[]> saved) ->
            new ShortArray(saved.ordered(), saved.items(), 0, saved.items().length),
        short[].class);
    all.add(
        IntArray.class,
        Primitives.class,
        (IntArray array) -> new Primitives<>(array.ordered, Arrays.copyOf(array.items, array.size)),
        (Primitives<int[]> saved) ->
            new IntArray(saved.ordered(), saved.items(), 0, saved.items().length),
        int[].class);
    all.add(
        LongArray.class,
        Primitives.class,
        (LongArray array) ->
            new Primitives<>(array.ordered, Arrays.copyOf(array.items, array.size)),
        (Primitives<long[]> saved) ->
            new LongArray(saved.ordered(), saved.items(), 0, saved.items().length),
        long[].class);
    all.add(
        FloatArray.class,
        Primitives.class,
        (FloatArray array) ->
            new Primitives<>(array.ordered, Arrays.copyOf(array.items, array.size)),
        (Primitives<float[]> saved) ->
            new FloatArray(saved.ordered(), saved.items(), 0, saved.items().length),
        float[].class);
  }

  private static Items<Object> items(Array<Object> array) {
    return new Items<>(array.ordered, Arrays.copyOf(array.items, array.size));
  }

  private static List<Object> ofQueue(Queue<Object> queue) {
    List<Object> items = new ArrayList<>(queue.size);
    for (int at = 0; at < queue.size; at++) {
      items.add(queue.get(at));
    }
    return items;
  }

  private static Queue<Object> queue(List<Object> items) {
    Queue<Object> queue = new Queue<>();
    items.forEach(queue::addLast);
    return queue;
  }

  private static long[] ofLongQueue(LongQueue queue) {
    long[] items = new long[queue.size];
    Arrays.setAll(items, queue::get);
    return items;
  }

  private static LongQueue longQueue(long[] items) {
    LongQueue queue = new LongQueue();
    Arrays.stream(items).forEach(queue::addLast);
    return queue;
  }

  private static OrderedSet<Object> orderedSet(Items<Object> saved) {
    OrderedSet<Object> set = new OrderedSet<>();
    set.orderedItems().ordered = saved.ordered();
    for (Object item : saved.items()) {
      require(set.add(item), "an element occurs twice");
    }
    return set;
  }

  private static Entries<Object, Object> ofOrderedMap(OrderedMap<Object, Object> map) {
    Items<Object> keys = items(map.orderedKeys());
    return new Entries<>(
        keys.ordered(), keys.items(), Arrays.stream(keys.items()).map(map::get).toArray());
  }

  private static OrderedMap<Object, Object> orderedMap(Entries<Object, Object> saved) {
    OrderedMap<Object, Object> map = new OrderedMap<>();
    map.orderedKeys().ordered = saved.ordered();
    for (int at = 0; at < saved.keys().length; at++) {
      map.put(saved.keys()[at], saved.values()[at]);
    }
    require(map.size == saved.keys().length, "a key occurs twice");
    return map;
  }

  private static Entries<Object, Object> ofArrayMap(ArrayMap<Object, Object> map) {
    return new Entries<>(
        map.ordered, Arrays.copyOf(map.keys, map.size), Arrays.copyOf(map.values, map.size));
  }

  // An ArrayMap may rightly hold a key twice, through insert or setKey.
  private static ArrayMap<Object, Object> arrayMap(Entries<Object, Object> saved) {
    ArrayMap<Object, Object> map = new ArrayMap<>(saved.ordered(), 0);
    map.keys = saved.keys();
    map.values = saved.values();
    map.size = saved.keys().length;
    return map;
  }
}
