#include "ui/editor/editortoolbar.h"

#include "core/markdown/document.h"
#include "ui/editor/fileeditor.h"
#include "ui/editor/findbar.h"
#include "ui/kit/widgets.h"

namespace muster::ui {
namespace {

constexpr qsizetype kLongestOutline = 500;
constexpr int kWidestOutlineEntry = 420;

QString withShortcut(const QString &text, const QKeySequence &keys)
{
    return u"%1 (%2)"_s.arg(text, keys.toString(QKeySequence::NativeText));
}

QMenu *attachMenu(QToolButton *button)
{
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return menu;
}

} // namespace

EditorToolBar::EditorToolBar(FileEditor &editor, EditorPanes &panes)
    : m_editor(editor)
    , m_panes(panes)
    , m_save(makeButton(tr("Save"), ButtonStyle::Primary))
{
    QHBoxLayout *row = makeRow(this, 0, 2);
    row->addWidget(makeViewSwitch());
    row->addSpacing(kGap);
    row->addWidget(m_formatting = makeFormatting());
    row->addStretch();
    row->addWidget(makeOutlineButton());
    row->addWidget(makeCommandButton(
        u"search"_s, addCommand(tr("Find"), {QKeySequence::Find}, [this] { m_editor.showFindBar().open(false); })));
    row->addWidget(makeMenuButton());
    row->addSpacing(kGap);
    row->addWidget(m_save);

    m_save->setToolTip(withShortcut(m_save->text(), QKeySequence::Save));
    m_save->setFocusPolicy(Qt::TabFocus);
    connect(m_save, &QPushButton::clicked, &editor, &FileEditor::save);
    // Wherever the focus is: only one editor is in view at a time.
    addCommand(tr("Save"), {QKeySequence::Save}, [this] { m_editor.save(); })->setShortcutContext(Qt::WindowShortcut);
}

void EditorToolBar::refresh()
{
    const EditorView view = m_panes.view();
    m_views.button(int(view))->setChecked(true);
    m_views.button(int(EditorView::Form))->setVisible(m_panes.form() != nullptr);
    m_views.button(int(view))->parentWidget()->setVisible(m_editor.isMarkdown());

    const bool canFormat =
        m_editor.isMarkdown() && !m_editor.isReadOnly() && (view == EditorView::Source || view == EditorView::Split);
    m_formatting->setVisible(canFormat);
    for (QAction *command : std::as_const(m_formatCommands))
        command->setEnabled(canFormat);
    for (QAction *command : std::as_const(m_writingCommands))
        command->setEnabled(!m_editor.isReadOnly());
    m_save->setEnabled(m_editor.isModified());
}

QAction *EditorToolBar::addCommand(const QString &text, const QList<QKeySequence> &keys,
                                   const std::function<void()> &run)
{
    auto *command = new QAction(text, this);
    command->setShortcuts(keys);
    command->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(command, &QAction::triggered, this, run);
    m_editor.addAction(command);
    return command;
}

QToolButton *EditorToolBar::makeCommandButton(const QString &iconName, QAction *command)
{
    QToolButton *button = makeIconButton(iconName, command->text());
    button->setToolTip(withShortcut(command->text(), command->shortcut()));
    connect(button, &QToolButton::clicked, command, &QAction::trigger);
    return button;
}

QWidget *EditorToolBar::makeViewSwitch()
{
    auto *frame = new QFrame;
    setLook(frame, "segments");
    QHBoxLayout *row = makeRow(frame, 2, 0);
    const QStringList names = {tr("Form"), tr("Source"), tr("Split"), tr("Preview")};
    for (int index = 0; index < names.size(); ++index) {
        auto *button = new QToolButton;
        button->setText(names[index]);
        button->setCheckable(true);
        QAction *command =
            addCommand(names[index], {Qt::ALT | Qt::Key(Qt::Key_1 + index)}, [button] { button->click(); });
        command->setShortcutContext(Qt::WindowShortcut);
        button->setToolTip(withShortcut(names[index], command->shortcut()));
        setLook(button, "segment");
        m_views.addButton(button, index);
        row->addWidget(button);
    }
    connect(&m_views, &QButtonGroup::idClicked, this, [this](int index) {
        m_editor.setView(EditorView(index));
        m_editor.setFocus();
    });
    return frame;
}

QWidget *EditorToolBar::makeFormatting()
{
    MarkdownEdit *source = &m_panes.source();
    auto *group = new QWidget;
    QHBoxLayout *row = makeRow(group, 0, 0);
    const auto add = [&](const QString &iconName, const QString &text, QKeyCombination keys,
                         const std::function<void()> &run) {
        m_formatCommands.append(addCommand(text, {keys}, [source, run] {
            run();
            source->setFocus();
        }));
        if (iconName.isEmpty())
            return;
        QToolButton *button = makeCommandButton(iconName, m_formatCommands.last());
        // Each has a shortcut, and six more stops would lie between the tabs and the text.
        button->setFocusPolicy(Qt::NoFocus);
        row->addWidget(button);
    };
    constexpr Qt::Modifiers shifted = Qt::CTRL | Qt::SHIFT;
    add(u"text-bold"_s, tr("Bold"), Qt::CTRL | Qt::Key_B, [source] { source->toggleInline(u"**"_s); });
    add(u"text-italic"_s, tr("Italic"), Qt::CTRL | Qt::Key_I, [source] { source->toggleInline(u"_"_s); });
    add({}, tr("Strikethrough"), shifted | Qt::Key_X, [source] { source->toggleInline(u"~~"_s); });
    add(u"text-code"_s, tr("Code"), shifted | Qt::Key_C, [source] { source->toggleCode(); });
    add(u"text-link"_s, tr("Link"), Qt::CTRL | Qt::Key_L, [source] { source->insertLink(); });
    add(u"text-list"_s, tr("Bulleted list"), shifted | Qt::Key_B, [source] { source->toggleList(u"- "_s); });
    add({}, tr("Numbered list"), shifted | Qt::Key_E, [source] { source->toggleList(u"1. "_s); });
    add(u"text-task"_s, tr("Task list"), shifted | Qt::Key_L, [source] { source->toggleList(u"- [ ] "_s); });
    add({}, tr("Tick or clear the task"), Qt::CTRL | Qt::Key_Return,
        [source] { source->toggleTask(source->textCursor().blockNumber() + 1); });
    return group;
}

QToolButton *EditorToolBar::makeOutlineButton()
{
    QToolButton *button = makeIconButton(u"text-outline"_s, tr("Outline"));
    QMenu *menu = attachMenu(button);
    menu->setObjectName("outline");
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillOutline(*menu); });
    const QAction *command =
        addCommand(tr("Outline"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}, [button] { button->showMenu(); });
    button->setToolTip(withShortcut(command->text(), command->shortcut()));
    button->setEnabled(m_editor.isMarkdown());
    return button;
}

QToolButton *EditorToolBar::makeMenuButton()
{
    QToolButton *button = makeIconButton(u"editor-menu"_s, tr("More commands"));
    QMenu *menu = attachMenu(button);
    MarkdownEdit *source = &m_panes.source();
    m_writingCommands = {
        addCommand(tr("Undo"), QKeySequence::keyBindings(QKeySequence::Undo), [source] { source->undo(); }),
        addCommand(tr("Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, [source] { source->redo(); }),
        addCommand(tr("Paste as a code block"), {Qt::CTRL | Qt::SHIFT | Qt::Key_V},
                   [this, source] {
                       auto *field = qobject_cast<QPlainTextEdit *>(m_editor.focusWidget());
                       if (field || source->isVisible())
                           pasteAsCode(field ? *field : *source);
                   }),
        addCommand(tr("Replace"), {Qt::CTRL | Qt::Key_H}, [this] { m_editor.showFindBar().open(true); }),
        addCommand(tr("Discard unsaved edits"), {}, [this] { m_editor.discardEdits(); })};
    menu->addActions(m_writingCommands);
    menu->addSeparator();
    menu->addAction(addCommand(tr("Next match"), {Qt::Key_F3}, [this] { m_editor.showFindBar().findNext(); }));
    menu->addAction(
        addCommand(tr("Previous match"), {Qt::SHIFT | Qt::Key_F3}, [this] { m_editor.showFindBar().findPrevious(); }));
    menu->addSeparator();
    menu->addMenu(tr("Format"))->addActions(m_formatCommands);
    menu->addSeparator();
    menu->addAction(addCommand(tr("Zoom in"), {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal},
                               [this] { m_editor.setZoomStep(m_editor.zoomStep() + 1); }));
    menu->addAction(addCommand(tr("Zoom out"), {Qt::CTRL | Qt::Key_Minus},
                               [this] { m_editor.setZoomStep(m_editor.zoomStep() - 1); }));
    menu->addAction(addCommand(tr("Usual size"), {Qt::CTRL | Qt::Key_0}, [this] { m_editor.setZoomStep(0); }));
    return button;
}

void EditorToolBar::fillOutline(QMenu &menu)
{
    menu.clear();
    const Result<markdown::Document> document = markdown::Document::parse(m_editor.text());
    const int cursorLine = m_panes.source().textCursor().blockNumber() + 1;
    // Of a very long outline the end is kept, since reports grow there.
    const QList<markdown::Section> all = document ? document->sections() : QList<markdown::Section>();
    for (const markdown::Section &section : all.last(std::min(all.size(), kLongestOutline))) {
        QString title = fontMetrics().elidedText(section.title, Qt::ElideRight, kWidestOutlineEntry);
        QAction *entry = menu.addAction(QString(section.level - 1, u'\u2003') + title.replace(u'&', u"&&"_s), this,
                                        [this, line = section.headingLine] { m_editor.goToLine(line); });
        if (section.headingLine <= cursorLine || menu.actions().size() == 1)
            menu.setActiveAction(entry);
    }
    if (menu.isEmpty())
        menu.addAction(tr("Lines that start with # appear here"))->setEnabled(false);
}

} // namespace muster::ui
