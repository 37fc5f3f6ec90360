package dev.storykiln.compiler.front.ink;

import dev.storykiln.compiler.ir.Asset;
import dev.storykiln.compiler.source.Diagnostics;
import dev.storykiln.compiler.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The folders that a story's includes are looked up in: the disk's, or a zip's. */
interface FileTree {
  /** Empty if it is no folder. */
  List<Path> children(Path folder);

  /** The same for every way to spell a path. */
  Path identity(Path file);

  /** The file, folder or zip that a story with this main file is said to come from. */
  Path origin(Path main);

  /** A picture or sound, unless it is none or a link leads out of the given folder. */
  Optional<Asset.Bytes> content(Path file, Path within);

  Optional<SourceFile> read(Path file, String name, Diagnostics diagnostics);
}
