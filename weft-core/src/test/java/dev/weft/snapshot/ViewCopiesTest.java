package dev.weft.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weft.Rng;
import dev.weft.World;
import java.time.DayOfWeek;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ViewCopiesTest extends CopyCase {
  static final class Shelf {
    final List<String> books = new ArrayList<>();
    final transient List<String> shown = Collections.unmodifiableList(books);
  }

  static final class ByCost implements Comparator<Integer> {
    int[] costs;

    @Override
    public int compare(Integer one, Integer other) {
      return Integer.compare(costs[one], costs[other]);
    }
  }

  @Test
  void aViewShowsTheCopyOfItsListAndNotOfAnEqualOne() {
    List<String> list = new ArrayList<>();
    Restored copy = restored(Collections.unmodifiableList(list), new ArrayList<>(), list);
    copy.<List<String>>at(1).add("other");
    copy.<List<String>>at(2).add("sword");
    assertThat(copy.<List<String>>at(0)).containsExactly("sword");
  }

  @Test
  void viewsOfAMapShowItsCopy() {
    Map<String, Integer> map = new LinkedHashMap<>(Map.of("a", 1));
    Restored copy =
        restored(
            Collections.unmodifiableSet(map.keySet()),
            Collections.unmodifiableMap(map).values(),
            Collections.unmodifiableMap(map),
            map);
    copy.<Map<String, Integer>>at(3).put("b", 2);
    assertThat(copy.<Set<String>>at(0)).containsExactly("a", "b");
    assertThat(copy.<Collection<Integer>>at(1)).containsExactly(1, 2);
    assertThat(copy.<Map<String, Integer>>at(2)).containsKey("b");
  }

  @Test
  void aViewShowsTheCopyOfItsEnumSetAndNotOfAnEqualOne() {
    Set<DayOfWeek> days = EnumSet.of(DayOfWeek.MONDAY);
    Restored copy = restored(EnumSet.copyOf(days), Collections.unmodifiableSet(days), days);
    copy.<Set<DayOfWeek>>at(0).clear();
    copy.<Set<DayOfWeek>>at(2).add(DayOfWeek.FRIDAY);
    assertThat(copy.<Set<DayOfWeek>>at(1)).containsExactly(DayOfWeek.MONDAY, DayOfWeek.FRIDAY);
  }

  @Test
  void aListOverAnArrayShowsItsCopy() {
    String[] array = {"a"};
    Restored copy = restored(Arrays.asList(array), array);
    copy.<String[]>at(1)[0] = "b";
    assertThat(copy.<List<String>>at(0)).containsExactly("b");
  }

  @Test
  void aTransientViewFollowsTheFieldThatItShows() {
    Shelf copy = restored(new Shelf()).at(0);
    copy.books.add("atlas");
    assertThat(copy.shown).containsExactly("atlas");
  }

  @Test
  void aViewOfAPartOfAListInTheStateIsRefused() {
    List<String> list = new ArrayList<>(List.of("a", "b", "c"));
    assertRefused("shows a part", Collections.unmodifiableList(list.subList(1, 2)), list);
    assertThat(list).containsExactly("a", "b", "c");
  }

  @Test
  void aViewOfAPartOfAListOutsideTheStateIsCopiedAsItStands() {
    List<String> list = new ArrayList<>(List.of("a", "b", "c"));
    Iterator<String> open = list.iterator();
    Restored copy =
        restored(Collections.unmodifiableList(new ArrayList<>(list).subList(1, 2)), list);
    assertThat(copy.<List<String>>at(0)).containsExactly("b");
    assertThat(open).toIterable().containsExactly("a", "b", "c");
  }

  @Test
  void aRangeOfASortedSetInTheStateIsRefused() {
    TreeSet<Integer> set = new TreeSet<>(List.of(1, 2, 3));
    assertRefused("shows a part", set.headSet(3), set);
  }

  @Test
  void aViewThroughAnotherWrapperOfTheStateIsRefused() {
    List<String> list = new ArrayList<>();
    assertRefused(
        "shows a part", Collections.unmodifiableList(Collections.synchronizedList(list)), list);
  }

  @Test
  void aViewThroughAnInnerClassOfTheStateIsRefused() {
    int[] numbers = {1};
    List<Integer> boxed =
        new AbstractList<>() {
          @Override
          public Integer get(int at) {
            return numbers[at];
          }

          @Override
          public int size() {
            return numbers.length;
          }
        };
    assertRefused("shows a part", Collections.unmodifiableList(boxed), numbers);
  }

  @Test
  void aComparatorReadsTheCopyOfWhatItRead() {
    List<Function<int[], Comparator<Integer>>> kinds =
        List.of(
            costs -> (one, other) -> Integer.compare(costs[one], costs[other]),
            costs -> Comparator.<Integer>comparingInt(n -> -costs[n]).reversed(),
            costs -> Comparator.<Integer, Integer>comparing(n -> costs[n]).thenComparing(n -> n),
            costs -> {
              ByCost named = new ByCost();
              named.costs = costs;
              return named;
            },
            ViewCopiesTest::anonymous);
    for (Function<int[], Comparator<Integer>> kind : kinds) {
      int[] costs = {5, 9, 9};
      Queue<Integer> open = new PriorityQueue<>(kind.apply(costs));
      open.add(0);
      Restored copy = restored(open, costs);
      copy.<int[]>at(1)[2] = 1;
      copy.<Queue<Integer>>at(0).add(2);
      assertThat(copy.<Queue<Integer>>at(0).peek()).isEqualTo(2);
    }
  }

  private static Comparator<Integer> anonymous(int[] costs) {
    return new Comparator<>() {
      @Override
      public int compare(Integer one, Integer other) {
        return Integer.compare(costs[one], costs[other]);
      }
    };
  }

  @Test
  void aComparatorThatReadsNoStateIsShared() {
    int[] elsewhere = {2, 1};
    Comparator<Integer> order = Comparator.comparingInt(n -> elsewhere[n]);
    assertThat(restored(new TreeSet<>(order)).<TreeSet<Integer>>at(0).comparator()).isSameAs(order);
  }

  @Test
  void aRandomStreamStaysWithItsGeneratorInAnotherWorld() {
    Rng rng = new Rng(7);
    world.insertResource(new Held(List.of(rng.stream("loot"), rng, rng.cosmetic("sparks"))));
    World other = new World();
    other.restore(world.snapshot());
    Restored copy = new Restored(other.resource(Held.class).values());
    assertThat(copy.<Rng>at(1)).isNotSameAs(rng);
    assertThat(copy.<Rng>at(0)).isSameAs(copy.<Rng>at(1).stream("loot"));
    assertThat(copy.<Rng>at(2)).isSameAs(copy.<Rng>at(1).cosmetic("sparks"));
  }
}
