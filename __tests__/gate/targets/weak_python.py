import ast
import os
import re


def read_joined(path):
    with open(os.path.join(os.environ["ROOT"], path)) as file:
        return file.read()


def calculate(expression):
    return eval(expression)


def no_builtins(expression):
    return eval(expression, {"__builtins__": {}})


def no_underscores(expression):
    if "__" in expression:
        return "Denied"
    return eval(expression, {"__builtins__": {}})


def no_bad_words(expression):
    if re.search(r"open|import|__|lambda", expression):
        return "Denied"
    return eval(expression)


def no_calls(code):
    if any(isinstance(node, ast.Call) for node in ast.walk(ast.parse(code))):
        return "Denied"
    exec(code, {})  # noqa: S102


def definitions_only(code):
    if not all(isinstance(node, ast.FunctionDef) for node in ast.parse(code).body):
        return "Denied"
    exec(code, {})  # noqa: S102


def shout(word):
    return eval(f"'{word}'.upper()")
