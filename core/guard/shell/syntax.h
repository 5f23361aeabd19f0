#pragma once

#include "core/base/result.h"

#include <vector>

/// Reads a shell command for what it would write, without running any of it.
namespace muster::guard::shell {

struct Command;
/// Commands in the order written. Whether one runs (`&&`, `if`) is not kept: any of them may.
using Script = std::vector<Command>;

struct Piece
{
    enum Kind {
        Text,
        Variable,     ///< `text` is its name.
        Defaulted,    ///< A variable, or `inner` where that is unset or empty.
        Substitution, ///< The output of `script`.
        Opaque,       ///< Arithmetic and other forms whose value is not followed. `inner` may still run commands.
    };

    Kind kind = Text;
    bool quoted = false;
    QString text;
    Script script;
    std::vector<Piece> inner;
};

using Word = std::vector<Piece>;

struct Command
{
    enum Kind { Simple, EnterSubshell, LeaveSubshell };

    Kind kind = Simple;
    bool piped = false; ///< It reads the output of the command before it.
    /// Without the keywords that lead up to a command, such as `then` and `do`.
    std::vector<Word> words;
    std::vector<Word> outputFiles;
    std::vector<Word> appendedFiles;
    Word inputFile;
    Word inputText; ///< A here-document or here-string.
};

/// Takes Bash, and makes what it can of anything else. Fails only where the text nests past the limit.
[[nodiscard]] Result<Script> parse(QStringView text);

} // namespace muster::guard::shell
