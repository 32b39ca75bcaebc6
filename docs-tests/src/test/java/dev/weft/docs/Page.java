package dev.weft.docs;

import dev.weft.docs.Block.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.text.TextContentRenderer;

/**
 * A Markdown page of the checkout, or the Javadoc of a file: its Java blocks, links and headings.
 */
record Page(Path checkout, Path file, Node document) {
  record Reference(int line, String target) {}

  private static final Pattern MARK =
      Pattern.compile(
          "<!--\\s*(source|sample)\\s*:\\s*(\\S*?)(?:\\s+(.*?))?\\s*-->", Pattern.DOTALL);

  static Page read(Path checkout, Path file) throws IOException {
    return parse(checkout, file, Files.readString(file).replace("\uFEFF", ""));
  }

  /** Reads the examples in a source file's Javadoc as Java blocks, each on the line that it has. */
  static Page readJavadoc(Path checkout, Path file) throws IOException {
    StringBuilder markdown = new StringBuilder();
    boolean inExample = false;
    for (String line : Files.readAllLines(file)) {
      String text = line.replaceFirst("^\\s*\\* ?", "");
      if (text.equals("<pre>{@code") || text.equals("}</pre>")) {
        inExample = !inExample;
        markdown.append(inExample ? "```java" : "```");
      } else if (inExample) {
        markdown.append(text);
      }
      markdown.append('\n');
    }
    return parse(checkout, file, markdown.toString());
  }

  private static Page parse(Path checkout, Path file, String markdown) {
    Parser parser =
        Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS_AND_INLINES).build();
    return new Page(checkout, file, parser.parse(markdown));
  }

  /** The page's path as people write it. */
  String name() {
    return checkout.relativize(file).toString().replace('\\', '/');
  }

  AssertionError failure(long line, String message) {
    return new AssertionError(name() + ":" + line + ": " + message);
  }

  List<Block> blocks() {
    List<Block> blocks = new ArrayList<>();
    for (Node node : descendants(document).toList()) {
      if (isChecked(node)) {
        blocks.add(block((FencedCodeBlock) node));
      } else if (mark(node) != null && !isChecked(node.getNext())) {
        throw failure(line(node), "this comment must stand just above a java block");
      }
    }
    return blocks;
  }

  List<Reference> links() {
    List<Reference> links = new ArrayList<>();
    for (Node node : descendants(document).toList()) {
      if (node instanceof Link link) {
        links.add(new Reference(line(node), link.getDestination()));
      } else if (node instanceof Image image) {
        links.add(new Reference(line(node), image.getDestination()));
      }
    }
    return links;
  }

  /** The anchors that GitHub gives the headings. */
  Set<String> anchors() {
    Set<String> anchors = new HashSet<>();
    for (Node heading : descendants(document).filter(Heading.class::isInstance).toList()) {
      String text = TextContentRenderer.builder().build().render(heading).strip();
      String slug =
          text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}_ -]", "").replace(' ', '-');
      String anchor = slug;
      for (int repeat = 1; !anchors.add(anchor); repeat++) {
        anchor = slug + "-" + repeat;
      }
    }
    return anchors;
  }

  private Block block(FencedCodeBlock node) {
    int line = line(node) + 1;
    Matcher mark = mark(node.getPrevious());
    if (mark == null) {
      return new Block(line, node.getLiteral(), Mode.RUN, "");
    }
    if (mark.group(1).equals("source")) {
      return new Block(line, node.getLiteral(), Mode.SOURCE, mark.group(2));
    }
    String argument = mark.group(3) == null ? "" : mark.group(3);
    Mode mode =
        switch (mark.group(2)) {
          case "new" -> Mode.NEW;
          case "fresh" -> Mode.FRESH;
          case "compile" -> Mode.COMPILE;
          case "fails" -> Mode.FAILS;
          default -> null;
        };
    if (mode == null || (mode == Mode.FAILS) == argument.isEmpty()) {
      throw failure(line(node.getPrevious()), "write sample: new, fresh, compile or fails TEXT");
    }
    return new Block(line, node.getLiteral(), mode, argument);
  }

  private static Matcher mark(Node node) {
    Matcher mark = MARK.matcher(node instanceof HtmlBlock html ? html.getLiteral() : "");
    return mark.find() ? mark : null;
  }

  /** Java is always checked; a block in any other language only if it quotes a file. */
  private static boolean isChecked(Node node) {
    if (!(node instanceof FencedCodeBlock code)) {
      return false;
    }
    Matcher mark = mark(node.getPrevious());
    return code.getInfo().matches("(?i)java(\\s.*)?")
        || (mark != null && mark.group(1).equals("source"));
  }

  private static int line(Node node) {
    return node.getSourceSpans().get(0).getLineIndex() + 1;
  }

  private static Stream<Node> descendants(Node parent) {
    return Stream.iterate(parent.getFirstChild(), node -> node != null, Node::getNext)
        .flatMap(node -> Stream.concat(Stream.of(node), descendants(node)));
  }
}
