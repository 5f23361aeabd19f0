#pragma once

#include "ui/kit/job.h"
#include "ui/markdown/blockcolumn.h"

#include <QAbstractScrollArea>

namespace muster::ui {

/// GitHub Flavored Markdown, rendered. It lays out only what is in view, fetches nothing, and reads no file but the
/// project's images. Left and Right step through links and tasks; Enter or Space acts on one.
class MarkdownPreview : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit MarkdownPreview(QWidget *parent = nullptr);

    /// What is at the top of the view stays there. A long text is rendered off this thread, so it shows a moment later.
    void setMarkdown(const QString &text);
    [[nodiscard]] const QString &markdown() const { return m_markdown; }
    [[nodiscard]] bool isRendering() const { return m_job.isRunning(); }
    /// The words as shown, a block to a line.
    [[nodiscard]] QString toPlainText() const;

    /// Images and links resolve from `baseFolder` and must stay inside `projectRoot`. Until this is called, none do.
    void setLocation(const QString &projectRoot, const QString &baseFolder);
    /// 1 is the usual size.
    void setZoom(qreal factor);

    /// The source line at the top edge, from 1, with a fraction.
    [[nodiscard]] double topLine() const;
    void scrollToLine(double line);
    void scrollToEnd();
    void scrollToAnchor(const QString &anchor);

    /// The links and task boxes in view, in the viewport's coordinates.
    [[nodiscard]] QList<Hotspot> visibleHotspots();
    [[nodiscard]] QString selectedText();

    [[nodiscard]] QSize sizeHint() const override { return {480, 320}; }

signals:
    /// By the user or by scrollToAnchor(), not by the other calls above.
    void scrolled();
    /// A link to a file or folder of the project was followed.
    void fileRequested(const QString &path, const QString &fragment);
    /// A link was followed that leads neither into the project nor to the web.
    void linkRefused(const QString &address);
    /// The box of the task on this source line was pressed. The text is the caller's to change.
    void taskToggled(int line);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    using Place = BlockColumn::Place;

    void render();
    void display(const Result<QList<markdown::Block>> &blocks);
    void restyle(qreal zoom);
    void scrollTo(Place place);
    void describeView();
    [[nodiscard]] QPoint originOf(qsizetype block) const;
    [[nodiscard]] std::pair<qsizetype, qsizetype> visibleBlocks() const;

    // previewinput.cpp
    [[nodiscard]] Place textPlaceAt(const QPoint &point);
    [[nodiscard]] std::optional<Hotspot> hotspotAt(const QPoint &point);
    [[nodiscard]] std::optional<Hotspot> focusedHotspot();
    void moveHotspotFocus(int step);
    void activate(const Hotspot &hotspot);
    void select(Place anchor, Place end);
    void selectAll();
    void copy();

    QString m_markdown;
    /// The long text that the blocks were made from, for the next to be patched from; else empty.
    QString m_shownMarkdown;
    markdown::LinkScope m_scope;
    Job m_job;
    BlockColumn m_column;
    Place m_top;
    std::optional<double> m_lineAfterRendering;
    bool m_movingScrollBar = false;
    Place m_selectionAnchor;
    Place m_selectionEnd;
    /// Its offset counts the block's hotspots.
    std::optional<Place> m_focus;
};

} // namespace muster::ui
