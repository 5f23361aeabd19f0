#include "core/files/encoding.h"
#include "core/files/merge.h"
#include "core/markdown/blocks.h"
#include "core/markdown/markedblock.h"
#include "core/staffing/detection/readme.h"
#include "core/team/surfaces/surfacemap.h"

#include <cstdlib>

// The input is read as a preview, a CLAUDE.md, a surface map and a README, and merged with its own halves.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size)
{
    using namespace muster;
    const QByteArray bytes(data, qsizetype(size));
    const QString text = decodeText(bytes);
    std::ignore = markdown::renderBlocks(text, {});
    std::ignore = markdown::withoutBlock(markdown::withBlock(text, u"team"_s, u"new"_s).value_or(text), u"team"_s);
    if (const Result<surfaces::SurfaceMap> map = surfaces::parseSurfaceMap(text))
        std::ignore = map->ownersOf(u"src/a.c"_s);
    for (const char *extension : {"md", "rst"})
        std::ignore = detection::readOpening(text, extension);
    std::ignore = resolveOverlaps(mergeTexts(text, text.left(text.size() / 2), text.mid(text.size() / 3)), Keep::Both);
    if (decodesCleanly(bytes) && encodeLike(bytes, text) != bytes)
        std::abort();
    return 0;
}
