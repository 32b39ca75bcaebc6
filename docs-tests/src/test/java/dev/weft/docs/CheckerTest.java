package dev.weft.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shows that the checks on the docs fail when they should, at the right line. */
class CheckerTest {
  @TempDir Path checkout;

  @Test
  void blocksShareTypesMethodsAndVariablesAndAFalseAssertionNamesItsLine() {
    assertFails(
        """
        # Title
        ```java
        @SuppressWarnings({"a", "}"}) record Pair(int a, int b) {} // a ; and a }
        List<Pair> pairs = new ArrayList<>();
        static <T> Optional<T> first(List<T> all) { return all.stream().findFirst(); }
        int twice(int n) { return 2 * n; }
        ```
        - In a list:
          ```java
          int[] ns = {1};
          for (int n : ns) { pairs.add(new Pair(n, twice(n))); }
          if (pairs.isEmpty()) { throw new Error(); } else if (ns[0] == ';') { pairs.clear(); }
          assert first(pairs).get().b() == 2;
          assert pairs.isEmpty() : "reached";
          ```
        """,
        "page.md:14: java.lang.AssertionError: reached");
  }

  @Test
  void compileErrorsNameTheirLineWhateverTheLineEndings() {
    assertFails("\uFEFF```java\r\nint a;\r\n\r\nint b = c;\r\n```", "page.md:4: cannot find");
    assertFails(java("int a;\nimport no.such.Type;"), "page.md:3: package no.such does not");
    assertFails(java("record A() {}") + java("record A() {}"), "page.md:5: A is declared twice");
  }

  @Test
  void aCompleteProgramRunsAndGetsOnlyItsOwnImports() {
    String program = "public class Game { public static void main(String[] a) {\n%s } }";
    assertFails(java(program.formatted("List.of().get(0);")), "page.md:3: java.lang.");
    assertFails(
        java("import java.util.Map;\n" + program.formatted("List.of();")),
        "page.md:4: cannot find");
  }

  @Test
  void freshForgetsVariablesAndNewForgetsTypesToo() throws IOException {
    String first = java("record A() {}\nA a = new A();");
    check(first + "<!-- sample: fresh -->\n" + java("A a = new A();"));
    assertFails(first + "<!-- sample: new -->\n" + java("A b;"), "page.md:7: cannot find");
  }

  @Test
  void compileDoesNotRunButStillCompiles() throws IOException {
    check("<!-- sample: compile -->\n" + java("while (true) { assert false; }") + java("int a;"));
    assertFails("<!-- sample: compile -->\n" + java("nothing();"), "page.md:3: cannot find");
  }

  @Test
  void failsWantsThatVeryError() throws IOException {
    String mark = "<!-- sample: fails incompatible types -->\n";
    check(mark + java("int a = true;") + java("int a = 1;"));
    assertFails(mark + java("int a = 1;"), "page.md:3: expected an error");
    assertFails(mark + java("int a = b;"), "page.md:3: expected an error");
  }

  @Test
  void aQuoteMustHaveWholeLinesOfItsFileInOrder() throws IOException {
    Files.writeString(checkout.resolve("A.java"), "  one();\n  two();\n\n  three();\n");
    String mark = "<!-- source: A.java -->\n";
    check(mark + java("two();\nthree();") + mark + java("one();\n// ...\nthree();\n// ..."));
    assertFails(mark + java("one();\nthree();"), "page.md:3: A.java does not have");
    assertFails(mark + java("two();\n// ...\none();"), "page.md:3: A.java does not have");
    assertFails(mark + java("wo();"), "page.md:3: A.java does not have");
    assertFails("<!-- source: B.java -->\n" + java("one();"), "page.md:3: there is no file");
  }

  @Test
  void aQuoteMayBeInAnyLanguage() throws IOException {
    Files.writeString(checkout.resolve("a.xml"), "<a/>\n");
    check("<!-- source: a.xml -->\n```xml\n<a/>\n```\n");
    assertFails("<!-- source: a.xml -->\n```xml\n<b/>\n```\n", "page.md:3: a.xml does not have");
  }

  @Test
  void aMistypedOrStrayMarkIsRefused() {
    assertFails("<!-- sample: skip -->\n" + java("int a;"), "page.md:1: write sample:");
    assertFails("<!-- sample: new -->\n\nText.\n" + java("int a;"), "page.md:1: this comment");
  }

  @Test
  void linksToMissingFilesAndHeadingsAreFound() throws IOException {
    Page page =
        page(
            """
            # The `World`, whole
            [a](page.md#the-world-whole) [b](#the-world-whole) [c](https://example.org/x) `[d](e)`
            [e](other.md) ![f](chart.svg)
            [g](#nowhere)
            """);
    assertThat(Links.broken(page))
        .containsExactly("page.md:3: other.md", "page.md:3: chart.svg", "page.md:4: #nowhere");
  }

  private static String java(String code) {
    return "```java\n" + code + "\n```\n";
  }

  private void assertFails(String markdown, String start) {
    assertThatThrownBy(() -> check(markdown)).hasMessageStartingWith(start);
  }

  private void check(String markdown) throws IOException {
    Samples.check(page(markdown), checkout);
  }

  private Page page(String markdown) throws IOException {
    return Page.read(checkout, Files.writeString(checkout.resolve("page.md"), markdown));
  }
}
