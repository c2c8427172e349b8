from logic_solver.terminal.program import main

if __name__ == "__main__":
    main()
