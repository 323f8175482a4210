package expect

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"mazels/internal/spell"
)

// maxLength bounds the depth of a tree, and so that of every recursion over it.
const maxLength = 1000

// ParseCondition parses an expression that is true or false, such as
// "rows == 16 and not perfect". Its error is an [*Error].
func ParseCondition(text string) (*Expr, error) { return parse(text, true) }

// ParseNumber parses an expression that is a number, such as "moves / open".
// Its error is an [*Error].
func ParseNumber(text string) (*Expr, error) { return parse(text, false) }

func parse(text string, boolean bool) (*Expr, error) {
	if utf8.RuneCountInString(text) > maxLength {
		return nil, &Error{maxLength + 1, fmt.Sprintf("an expression may have %d characters", maxLength)}
	}
	p := parser{tokens: split(text)}
	tree, err := p.operation(0)
	switch {
	case err != nil:
		return nil, err
	case p.peek() != end:
		return nil, unexpected(p.take(), "an operator")
	}
	if err := checkTypes(tree, boolean); err != nil {
		return nil, err
	}
	return tree, nil
}

// end is the token after the last.
const end = ""

var tokenPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\pL\d_.]+|[=!<>]=|&&|\|\||\S`) })

// split returns the tokens of a text as leaves, and then the end.
func split(text string) []*Expr {
	var tokens []*Expr
	for _, at := range append(tokenPattern().FindAllStringIndex(text, -1), []int{len(text), len(text)}) {
		tokens = append(tokens, &Expr{Token: text[at[0]:at[1]], Column: 1 + utf8.RuneCountInString(text[:at[0]])})
	}
	return tokens
}

// A level is a set of operators that bind equally tightly.
type level struct {
	operators []string
	prefix    bool
}

var comparisons = []string{"==", "!=", "<", "<=", ">", ">="}

// levels runs from the loosest to the tightest, as in Python.
var levels = []level{
	{operators: []string{"or"}},
	{operators: []string{"and"}},
	{operators: []string{"not"}, prefix: true},
	{operators: comparisons},
	{operators: []string{"+", "-"}},
	{operators: []string{"*", "/", "%"}},
	{operators: []string{"-"}, prefix: true},
}

// A parser reads tokens by recursive descent.
type parser struct{ tokens []*Expr }

func (p *parser) peek() string { return p.tokens[0].Token }

func (p *parser) take() *Expr {
	token := p.tokens[0]
	if token.Token != end {
		p.tokens = p.tokens[1:]
	}
	return token
}

// operation reads the operators of one level, and the tighter ones between them.
func (p *parser) operation(depth int) (*Expr, error) {
	if depth == len(levels) {
		return p.operand()
	}
	operators := levels[depth].operators
	if levels[depth].prefix {
		if !slices.Contains(operators, p.peek()) {
			return p.operation(depth + 1)
		}
		operator := p.take()
		operand, err := p.operation(depth)
		operator.Operands = []*Expr{operand}
		return operator, err
	}
	tree, err := p.operation(depth + 1)
	var previous *Expr // the right operand of the last operator
	for err == nil && slices.Contains(operators, p.peek()) {
		operator, right := p.take(), (*Expr)(nil)
		right, err = p.operation(depth + 1)
		if previous != nil && slices.Contains(comparisons, operator.Token) {
			// "5 < moves < 9" is "5 < moves and moves < 9".
			operator.Operands = []*Expr{previous, right}
			tree = &Expr{"and", []*Expr{tree, operator}, operator.Column}
			if err == nil {
				err = checkTypes(previous, false) // shared conditions could nest, and double at each level
			}
		} else {
			operator.Operands = []*Expr{tree, right}
			tree = operator
		}
		previous = right
	}
	return tree, err
}

func (p *parser) operand() (*Expr, error) {
	token := p.take()
	if token.Token == "(" {
		inner, err := p.operation(0)
		if closer := p.take(); err == nil && closer.Token != ")" {
			err = unexpected(closer, fmt.Sprintf(`an operator, or ")" for the "(" of column %d`, token.Column))
		}
		return inner, err
	}
	_, isFigure := findFigure(token.Token)
	_, notNumber := strconv.ParseFloat(token.Token, 64)
	isDecimal := notNumber == nil && strings.Trim(token.Token, "0123456789.") == ""
	isKeyword := slices.Contains([]string{"and", "or", "not"}, token.Token)
	switch {
	case isFigure || isDecimal || token.Token == "true" || token.Token == "false":
		return token, nil
	case isKeyword || strings.IndexAny(strings.ToLower(token.Token), "abcdefghijklmnopqrstuvwxyz") != 0:
		return nil, unexpected(token, "a number or a figure")
	}
	var names []string
	for _, figure := range figures {
		names = append(names, figure.Name)
	}
	return nil, token.errorf("%v", spell.Unknown("figure", token.Token, names))
}

// spellings holds what other languages write for our operators.
var spellings = map[string]string{"=": "==", "&&": "and", "&": "and", "||": "or", "|": "or", "!": "not"}

func unexpected(token *Expr, wanted string) error {
	if ours, ok := spellings[token.Token]; ok {
		return token.errorf("write %q instead of %q", ours, token.Token)
	}
	if token.Token == end {
		return token.errorf("expected %s, but the text ends", wanted)
	}
	return token.errorf("expected %s, but found %.40q", wanted, token.Token)
}

func (e *Expr) isBoolean() bool {
	figure, _ := findFigure(e.Token)
	return figure.Boolean || slices.Contains(comparisons, e.Token) ||
		slices.Contains([]string{"and", "or", "not", "true", "false"}, e.Token)
}

// checkTypes finds a number where a condition must stand, or the reverse.
func checkTypes(e *Expr, boolean bool) error {
	switch {
	case boolean && !e.isBoolean():
		return e.errorf("%.60s is a number, but a condition is needed here; compare it, as in moves > 10", e)
	case !boolean && e.isBoolean():
		return e.errorf("%.60s is true or false, but a number is needed here", e)
	}
	isLogic := e.Token == "and" || e.Token == "or" || e.Token == "not"
	equatesConditions := (e.Token == "==" || e.Token == "!=") && e.Operands[0].isBoolean()
	for _, operand := range e.Operands {
		if err := checkTypes(operand, isLogic || equatesConditions); err != nil {
			return err
		}
	}
	return nil
}
