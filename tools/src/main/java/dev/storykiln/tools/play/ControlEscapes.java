package dev.storykiln.tools.play;

import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Also escapes what JSON allows but a terminal would obey, or a reader take for a line's end. */
final class ControlEscapes extends CharacterEscapes {
  private static final long serialVersionUID = 1L;

  @Override
  public int[] getEscapeCodesForAscii() {
    int[] codes = standardAsciiEscapesForJSON();
    codes[0x7F] = ESCAPE_STANDARD;
    return codes;
  }

  @Override
  public @Nullable SerializableString getEscapeSequence(int character) {
    boolean control =
        Character.isISOControl(character) || character == 0x2028 || character == 0x2029;
    return control
        ? new SerializedString("\\u" + HexFormat.of().toHexDigits((char) character))
        : null;
  }
}
