#pragma once

#include "tests/support/sandbox.h"
#include "tests/ui/controls.h"
#include "ui/editor/fileeditor.h"

#include <QTextBlock>

namespace muster::test {

/// An editor of the sandbox's file, in front and with the cursor in its source.
struct OpenEditor : ui::FileEditor
{
    explicit OpenEditor(const Sandbox &box, const QString &file = "a.md")
        : FileEditor(box.root(), box.path(file))
    {
        activate(*this);
        setFocus();
    }

    ui::MarkdownEdit &source = *findChild<ui::MarkdownEdit *>();
    ui::MarkdownPreview &preview = *findChild<ui::MarkdownPreview *>();
};

} // namespace muster::test
