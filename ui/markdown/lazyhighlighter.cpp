#include "ui/markdown/lazyhighlighter.h"

#include <QDeadlineTimer>

namespace muster::ui {
namespace {

constexpr std::chrono::milliseconds kReadingSlice{3};

struct LineStates : QTextBlockUserData
{
    SyntaxState start;
    SyntaxState end;
    bool colored = false;
};

LineStates *statesOf(const QTextBlock &block)
{
    return static_cast<LineStates *>(block.userData());
}

} // namespace

LazyHighlighter::LazyHighlighter(QTextDocument *document, const QString &language)
    : m_document(document)
    , m_colorer(findLanguage(language))
{
    connect(document, &QTextDocument::contentsChange, this, &LazyHighlighter::forgetChanged);
}

LazyHighlighter::~LazyHighlighter()
{
    forgetChanged(0, 0, m_document->characterCount());
}

bool LazyHighlighter::colorLines(const QTextBlock &first, int count)
{
    const bool certain = readUpTo(first.blockNumber());
    QTextBlock block = first;
    for (; block.isValid() && count > 0; block = block.next(), --count)
        update(block, true);
    return certain;
}

SyntaxState LazyHighlighter::stateAfter(const QTextBlock &line)
{
    const LineStates *states = statesOf(line);
    return states ? states->end : SyntaxState();
}

void LazyHighlighter::forgetChanged(int position, int /*removed*/, int added)
{
    QTextBlock block = m_document->findBlock(position);
    m_firstUnread = std::clamp(block.blockNumber(), 0, m_firstUnread);
    for (; block.isValid() && block.position() <= position + added; block = block.next())
        block.setUserData(nullptr);
}

bool LazyHighlighter::readUpTo(int blockNumber)
{
    const QDeadlineTimer deadline(kReadingSlice, Qt::PreciseTimer);
    QTextBlock block = m_document->findBlockByNumber(m_firstUnread);
    for (; m_firstUnread < blockNumber && !deadline.hasExpired(); ++m_firstUnread, block = block.next())
        update(block, false);
    return m_firstUnread >= blockNumber;
}

void LazyHighlighter::update(QTextBlock block, bool withColors)
{
    const SyntaxState start = stateAfter(block.previous());
    const LineStates *known = statesOf(block);
    if (known && known->start == start && (known->colored || !withColors))
        return;

    auto *states = new LineStates;
    states->start = states->end = start;
    states->colored = withColors;
    block.setUserData(states);
    if (!withColors)
        return m_colorer.skim(block.text(), states->end);
    const LineColorer::Formats formats = m_colorer.color(block.text(), states->end);
    if (formats != block.layout()->formats()) {
        block.layout()->setFormats(formats);
        m_document->markContentsDirty(block.position(), block.length());
    }
}

} // namespace muster::ui
