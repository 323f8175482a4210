package expect_test

import (
	"fmt"
	"log"
	"strings"

	"mazels/expect"
)

// A tree does not depend on its notation. Here one is built from prefix
// notation, in which each operator comes before its two operands.
func ExampleExpr_prefixNotation() {
	words := strings.Fields("+ * 2 5 * 3 6")
	var build func() *expect.Expr
	build = func() *expect.Expr {
		node := &expect.Expr{Token: words[0]}
		if words = words[1:]; strings.ContainsAny(node.Token, "+-*/") {
			node.Operands = []*expect.Expr{build(), build()}
		}
		return node
	}
	prefix := build()

	infix, err := expect.ParseNumber("((2 * 5) + (3 * 6))")
	if err != nil {
		log.Fatal(err)
	}
	for _, tree := range []*expect.Expr{prefix, infix} {
		value, err := tree.Eval(nil) // it names no figure
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(tree, "=", value)
	}
	// Output:
	// ((2 * 5) + (3 * 6)) = 28
	// ((2 * 5) + (3 * 6)) = 28
}

func ExampleParseCondition() {
	_, err := expect.ParseCondition("rows == 16 and deadends == 0")
	fmt.Println(err)
	// Output: column 16: unknown figure "deadends"; did you mean "dead_ends"?
}
