package dev.weft.save.internal.file;

import dev.weft.save.internal.state.Loading;
import dev.weft.save.internal.tree.Struct;
import dev.weft.save.internal.tree.TreeError;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A file in either form, whose head has been read and whose entities have not. */
public interface Document {
  /** All that the file holds, but for the entities of a world. */
  Struct head();

  /** The types that a JSON file states, or null if its trees carry their own. */
  @Nullable Struct statedTypes();

  /** Reads the rest of a world or an app. */
  void loadInto(Loading loading);

  /** Reads the rest of a scene. */
  void forEachEntity(Consumer<@Nullable Object> visitor);

  /**
   * Tells the forms apart by their first byte, and reads the head.
   *
   * @param size how many bytes the stream holds, or -1 if that is not known
   */
  static Document open(InputStream stream, long size, long limit) throws IOException {
    if (size > limit) {
      throw TreeError.tooLarge(limit);
    }
    int first = stream.read();
    if (first < 0) {
      throw TreeError.corrupt("It is empty.");
    }
    PushbackInputStream in = new PushbackInputStream(stream);
    in.unread(first);
    return first == BinaryFile.FIRST_BYTE
        ? BinaryFile.open(in, size, limit)
        : JsonFile.open(in, limit);
  }
}
