#pragma once

#include <QCheckBox>
#include <QLineEdit>

namespace muster::ui {

/// Chooses an agent's tools: the usual ones by tick, any others by name. All tools are the one item "*".
class ToolPicker : public QWidget
{
    Q_OBJECT

public:
    explicit ToolPicker(const QStringList &tools, QWidget *parent = nullptr);

    /// Those that it started with keep their order.
    [[nodiscard]] QStringList tools() const;

signals:
    void changed();

private:
    QStringList m_initial;
    QCheckBox *m_all;
    QList<std::pair<QString, QCheckBox *>> m_usual;
    QLineEdit *m_others;
};

} // namespace muster::ui
