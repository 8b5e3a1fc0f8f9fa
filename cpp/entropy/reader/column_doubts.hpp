#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "entropy/reader/face_reader.hpp"
#include "entropy/reader/roll_survey.hpp"

namespace radice::reader {

/// Columns, by their places from 0.
using Places = std::vector<std::size_t>;

[[nodiscard]] inline bool has_name(const Column& column) { return column.name.end > column.name.start; }

[[nodiscard]] inline bool includes(const Places& places, std::size_t place) {
  return std::ranges::find(places, place) != places.end();
}

/// "the column Roll", "columns 1 and 2". With `discreet`, columns go by their numbers.
[[nodiscard]] std::string name_columns(const RollText& text, const Survey& survey, const Places& columns,
                                       bool discreet);

/// A table with what is known of it, as a base for the classes that weigh its columns. The arguments must outlive it.
class SurveyedTable {
 protected:
  SurveyedTable(const CellJudge& judge, const RollTable& table, const Survey& survey)
      : judge_(judge),
        text_(judge.text()),
        source_(judge.source()),
        table_(table),
        survey_(survey),
        columns_(survey.columns) {}

  const CellJudge& judge_;
  const RollText& text_;
  const RollSource& source_;
  const RollTable& table_;
  const Survey& survey_;
  const std::vector<Column>& columns_;
};

/// The reasons to refuse a table, and the errors that offer its columns. Each `check_` either passes or fails with such
/// an error. `read` holds the columns that would be read as rolls.
class ColumnDoubts : SurveyedTable {
 public:
  /// With `discreet`, no error repeats the text. The other arguments must outlive it.
  ColumnDoubts(const CellJudge& judge, const RollTable& table, const Survey& survey, bool discreet);

  [[nodiscard]] const WayOut& way_out() const { return way_out_; }

  [[noreturn]] void refuse(Code code, std::optional<Span> span, std::initializer_list<Piece> message) const;
  /// "The column Roll" or "Column 2", to begin a sentence.
  [[nodiscard]] std::string named(const Places& places) const;
  [[noreturn]] void doubt(std::size_t place, std::string_view why) const;
  [[noreturn]] void refuse_line(Span cell, std::string_view why) const;
  /// A number with the punctuation of a mark that may be a roll all the same, as in "4. 2".
  [[nodiscard]] std::optional<Span> doubtful_mark() const;

  void check_marks() const;
  /// `named_apart` says that the header names the second column as rolls, and not the first.
  void check_for_tally(bool named_apart) const;
  /// Looks for what rolls would hardly do, such as never falling or being the sum of the other columns.
  void check_patterns(const Places& read) const;
  /// A header such as "d6,d4" must agree with the order of a handful's dice.
  void check_order_of_dice(const Places& read) const;
  /// A row such as "Total,21" has a number in the column of rolls that was never thrown.
  void check_for_totals(const Places& read) const;
  /// A log of a game may have rows for several dice, such as "Ann,d20,15" and "Bo,d6,2".
  void check_for_other_dice() const;
  /// A first row such as "1,2,3,4,5,6" over larger numbers may number the columns, or list the faces of a tally.
  void check_for_numbered_columns(const Places& read) const;
  /// Some spellings are safe in a plain list, but mean something else in a table.
  void check_spellings(const Places& read, bool has_other_columns) const;

 private:
  bool discreet_;
  WayOut way_out_;
};

}  // namespace radice::reader
