#pragma once

#include <QPlainTextEdit>
#include <QTimer>

#include <memory>

namespace muster::ui {

class LazyHighlighter;

/// Text in the code font, coloured for its language and the theme. As quick on a megabyte as on a page.
/// Use the document that it comes with.
class SourceEdit : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit SourceEdit(QWidget *parent = nullptr);
    ~SourceEdit() override;

    /// "Markdown", "Diff", "JSON", or any other that KSyntaxHighlighting knows. Empty for plain text.
    void setLanguage(const QString &name);
    [[nodiscard]] const QString &language() const { return m_language; }
    void setLineNumbersVisible(bool visible);
    /// 1 is the usual size.
    void setZoom(qreal factor);

    /// Puts the cursor at the start of the line, which counts from 1, and brings it into view.
    void goToLine(int line);
    /// The line at the top edge, from 1. The fraction is how much of a wrapped line has scrolled past.
    [[nodiscard]] double topLine() const;
    void scrollToLine(double line);

signals:
    void painted();

protected:
    /// Known only for lines that have been in view.
    [[nodiscard]] static bool isInCodeFence(const QTextBlock &line);

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void resetColors();
    void colorVisibleLines();
    void placeGutter();
    void paintGutter();

    QString m_language;
    std::unique_ptr<LazyHighlighter> m_highlighter;
    QTimer m_colorTimer;
    QWidget *m_gutter;
};

} // namespace muster::ui
