package worker

import "errors"

func (s Suite) check(Request, func(Event)) error { return errors.ErrUnsupported }
