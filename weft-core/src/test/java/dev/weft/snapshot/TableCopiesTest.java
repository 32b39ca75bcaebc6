package dev.weft.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Entity;
import java.time.DayOfWeek;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TableCopiesTest extends CopyCase {
  static final class Token {
    int number;
  }

  static final class Town {
    final Set<Town> roads = new LinkedHashSet<>();
    String name;

    @Override
    public boolean equals(Object other) {
      return other instanceof Town town && Objects.equals(name, town.name);
    }

    @Override
    public int hashCode() {
      return Objects.hashCode(name);
    }
  }

  /** A table that Weft cannot file again. */
  static final class Buckets {
    final Token[][] buckets = new Token[1024][0];

    void add(Token token) {
      int at = token.hashCode() & 1023;
      buckets[at] = Arrays.copyOf(buckets[at], buckets[at].length + 1);
      buckets[at][buckets[at].length - 1] = token;
    }

    boolean contains(Token token) {
      return Arrays.asList(buckets[token.hashCode() & 1023]).contains(token);
    }
  }

  /** Not a hash table, though it has the methods of one. */
  static final class Bag<T> {
    final Object[] items = new Object[64];
    int size;
    int searches;

    void add(T item) {
      items[size++] = item;
    }

    boolean contains(T item) {
      searches++;
      return Arrays.asList(items).contains(item);
    }

    void clear() {
      size = 0;
    }
  }

  static final class Forgetful extends AbstractSet<String> {
    private final transient Set<String> elements = new HashSet<>();

    @Override
    public boolean add(String element) {
      return elements.add(element);
    }

    @Override
    public Iterator<String> iterator() {
      return elements.iterator();
    }

    @Override
    public int size() {
      return elements.size();
    }
  }

  record Day(DayOfWeek day, int week) {}

  static final class Stop {
    int number;
    final List<Stop> next = new ArrayList<>();
  }

  static final class Folder {
    Folder parent;
    final Set<Folder> children = new HashSet<>();
  }

  private static Token token(int number) {
    Token token = new Token();
    token.number = number;
    return token;
  }

  private static List<Town> towns(int... order) {
    List<Town> towns = IntStream.range(0, order.length).mapToObj(i -> new Town()).toList();
    IntStream.range(0, order.length).forEach(i -> towns.get(i).name = "town " + i);
    for (Town town : towns) {
      Arrays.stream(order).mapToObj(towns::get).forEach(town.roads::add);
    }
    return towns;
  }

  private static FlatMap<Object, Integer> table(int size, IntFunction<Object> key) {
    FlatMap<Object, Integer> table = new FlatMap<>();
    IntStream.range(0, size).forEach(i -> table.put(key.apply(i), i));
    return table;
  }

  @Test
  void objectsThatHashByAFieldAreAllFoundInACycleOfSets() {
    List<Town> copies = restored(towns(2, 0, 1, 3)).at(0);
    for (Town town : copies) {
      assertThat(town.roads.containsAll(copies)).isTrue();
      assertThat(town.roads).map(road -> road.name.charAt(5)).containsExactly('2', '0', '1', '3');
    }
  }

  @Test
  void aLibrarysTableFindsKeysThatHashByIdentity() {
    List<Token> tokens = IntStream.range(0, 30).mapToObj(TableCopiesTest::token).toList();
    Restored copy = restored(table(30, tokens::get), tokens);
    for (Token token : copy.<List<Token>>at(1)) {
      assertThat(copy.<FlatMap<Token, Integer>>at(0).get(token)).isEqualTo(token.number);
    }
  }

  @Test
  void aLibrarysTableFindsTheEntitiesOfAClone() {
    Entity original = world.spawn();
    world.insert(original, table(20, i -> i == 7 ? original : world.spawn()));
    Entity clone = world.cloneEntity(original);
    @SuppressWarnings("unchecked")
    FlatMap<Entity, Integer> copy = world.get(clone, FlatMap.class);
    assertThat(copy.get(clone)).isEqualTo(7);
    assertThat(copy.containsKey(original)).isFalse();
  }

  @Test
  void aTableThatWouldLoseItsKeysIsRefused() {
    Buckets table = new Buckets();
    IntStream.range(0, 40).forEach(i -> table.add(token(i)));
    assertRefused("would no longer find its keys", table);
  }

  @Test
  void aTableWhoseFirstBucketsAreEmptyIsRefusedToo() {
    Buckets table = new Buckets();
    IntStream.range(0, 200)
        .mapToObj(TableCopiesTest::token)
        .filter(token -> (token.hashCode() & 1023) >= 512)
        .forEach(table::add);
    assertRefused("would no longer find its keys", table);
  }

  @Test
  void aCollectionWhoseElementsAreTransientIsRefused() {
    Forgetful set = new Forgetful();
    set.add("a");
    assertRefused("transient fields", set);
  }

  @Test
  void askingAContainerLeavesNoTraceInItOrItsCopy() {
    Bag<Token> bag = new Bag<>();
    bag.add(token(1));
    Bag<Token> copy = restored(bag).at(0);
    assertThat(List.of(bag.searches, copy.searches)).containsOnly(0);
  }

  @Test
  void theOrderOfAContainerThatDoesNotHashCounts() {
    Bag<Token> one = new Bag<>();
    Bag<Token> other = new Bag<>();
    IntStream.of(1, 2).forEach(i -> one.add(token(i)));
    IntStream.of(2, 1).forEach(i -> other.add(token(i)));
    assertThat(hashOf(one)).isNotEqualTo(hashOf(other));
  }

  @Test
  void aSetWhoseElementsHaveBecomeEqualIsRefused() {
    List<Town> towns = towns(0, 1);
    towns.get(1).name = towns.get(0).name;
    assertRefused("changed after it was added", towns);
  }

  @Test
  void aQueueWhosePrioritiesHaveChangedIsRefused() {
    Queue<Token> queue = new PriorityQueue<>(Comparator.comparingInt(token -> token.number));
    queue.addAll(List.of(token(1), token(2)));
    queue.element().number = 3;
    assertRefused("changed after it was added", queue);
  }

  @Test
  void whereKeysOfVaryingHashCodesLieDoesNotCount() {
    List<IntFunction<Object>> kinds =
        List.of(TableCopiesTest::token, i -> new Day(DayOfWeek.of(1 + i % 7), i));
    for (IntFunction<Object> key : kinds) {
      FlatMap<Object, Integer> backwards = new FlatMap<>();
      IntStream.range(0, 60).forEach(i -> backwards.put(key.apply(59 - i), 59 - i));
      assertThat(hashOf(backwards))
          .isEqualTo(hashOf(table(60, key)))
          .isNotEqualTo(hashOf(table(60, i -> key.apply(59 - i))));
    }
  }

  @Test
  void theOrderOfSetsInACycleDoesNotCount() {
    assertThat(hashOf(towns(0, 1, 2, 3))).isEqualTo(hashOf(towns(3, 1, 0, 2)));
  }

  @Test
  void theClassOfAMapInACycleDoesNotCount() {
    Map<String, Stop> backwards = new LinkedHashMap<>();
    line().descendingMap().forEach(backwards::put);
    assertThat(hashOf(backwards)).isEqualTo(hashOf(line()));
  }

  private static NavigableMap<String, Stop> line() {
    TreeMap<String, Stop> stops = new TreeMap<>();
    IntStream.range(0, 5).forEach(i -> stops.computeIfAbsent("s" + i, s -> new Stop()).number = i);
    stops.values().forEach(stop -> stop.next.add(stops.get("s" + (stop.number + 2) % 5)));
    return stops;
  }

  private static Folder folder(Folder parent, int depth) {
    Folder folder = new Folder();
    folder.parent = parent;
    IntStream.range(0, depth).forEach(i -> folder.children.add(folder(folder, depth - 1)));
    return folder;
  }

  /** The numbers are those that release 0.1.0 gives. */
  @Test
  void cyclesAndTablesKeepTheirReleasedHashes() {
    assertThat(List.of(hashOf(line()), hashOf(folder(null, 4)), hashOf(table(20, i -> "k" + i))))
        .containsExactly(-5457353885090608292L, -1564941308554863759L, -8016996142734694089L);
  }
}
